import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { inSandbox, TFORGE } from '../../harness/sandbox.ts';
import { transcript } from '../../harness/session-log.ts';
import { type Measure, median, timed, versus } from '../measure.ts';
import { madeUp, seeded } from './made-up.ts';

const SESSIONS = 10_000;
const RUNS = 41;

/** All the sessions are one project's, so that none can be passed over. */
export const recallSpeed: Measure = () =>
  inSandbox(async (sandbox) => {
    const { env, home, project: cwd } = sandbox;
    const { words, turn } = madeUp(seeded(1));
    const logOf = (n: number) =>
      join(
        home,
        '.claude',
        'projects',
        'one',
        `${createHash('md5').update(`${n}`).digest('hex')}.jsonl`,
      );
    const write = (n: number) =>
      sandbox.write(logOf(n), transcript([turn(cwd), turn(cwd), turn(cwd)], { cwd }));
    for (let n = 0; n < SESSIONS; n++) write(n);
    const node = (...args: string[]) =>
      timed(() => {
        const { status, stderr } = spawnSync(process.execPath, args, { env, cwd });
        if (status !== 0) throw new Error(String(stderr));
      });
    const recall = () => node(TFORGE, 'recall', words(6));
    const figures = [
      { what: 'recall, first index of 10,000', value: `${((await recall()) / 1000).toFixed(1)} s` },
    ];
    const changes: Record<string, (run: number) => unknown> = {
      'nothing new': () => {},
      'one has grown': () => appendFileSync(logOf(SESSIONS - 1), transcript([turn(cwd)], { cwd })),
      'one is new': (run) => write(SESSIONS + run),
    };
    for (const [what, change] of Object.entries(changes)) {
      const [empty, ours]: [number[], number[]] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        change(run);
        empty.push(await node('-e', '0'));
        ours.push(await recall());
      }
      figures.push({ what: `recall, ${what}`, value: versus(median(ours), median(empty)) });
    }
    return figures;
  });
