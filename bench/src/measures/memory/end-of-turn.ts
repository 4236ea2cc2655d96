import { spawnSync } from 'node:child_process';
import { appendFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inSandbox, TFORGE } from '../../harness/sandbox.ts';
import { transcript } from '../../harness/session-log.ts';
import { type Figure, type Measure, median, timed, versus } from '../measure.ts';
import { madeUp, seeded } from './made-up.ts';

const BYTES = 100e6;
const RUNS = 41;

export const endOfTurn: Measure = () =>
  inSandbox(async (sandbox) => {
    const { env, home, project: cwd } = sandbox;
    const { turn } = madeUp(seeded(2));
    const log = sandbox.write(join(home, 'long.jsonl'), '');
    let at = Date.now();
    const grow = (turns: number) => {
      at += 1000;
      const added = Array.from({ length: turns }, () => turn(cwd, 12_000));
      appendFileSync(log, transcript(added, { cwd, at }));
      return added.at(-1)?.ask ?? '';
    };
    while (statSync(log).size < BYTES) grow(100);

    const figures: Figure[] = [];
    const sessions = {
      'one new turn': () => 'same',
      'never seen before': (run: number) => `run-${run}`,
    };
    for (const [what, idOf] of Object.entries(sessions)) {
      const [empty, ours]: [number[], number[]] = [[], []];
      let asked = '';
      for (let run = 0; run < RUNS; run++) {
        asked = grow(1);
        const input = JSON.stringify({
          hook_event_name: 'Stop',
          session_id: idOf(run),
          transcript_path: log,
          cwd,
        });
        const node = (...args: string[]) =>
          timed(() => spawnSync(process.execPath, args, { env, input }));
        empty.push(await node('-e', '0'));
        ours.push(await node(TFORGE, 'hook', 'claude-code'));
      }
      const { stdout } = await sandbox.tforge(['resume', '--session', idOf(RUNS - 1)]);
      if (!stdout.includes(asked.slice(0, 40))) throw new Error('The hook kept no brief.');
      figures.push({ what: `end of turn, ${what}`, value: versus(median(ours), median(empty)) });
    }
    return figures;
  });
