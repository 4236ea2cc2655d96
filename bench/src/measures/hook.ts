import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { inSandbox, TFORGE } from '../harness/sandbox.ts';
import { type Figure, median, timed, versus } from './measure.ts';

const RUNS = 150;
const OUTPUTS = {
  'nothing to do': 'ok',
  '24 kB to compact': 'still waiting for worker\n'.repeat(1000),
};

export function hook(): Promise<Figure[]> {
  return inSandbox(async ({ env, home, project }) => {
    const figures: Figure[] = [];
    for (const [what, stdout] of Object.entries(OUTPUTS)) {
      const [empty, ours]: [number[], number[]] = [[], []];
      for (let run = 0; run < RUNS; run++) {
        const input = JSON.stringify({
          hook_event_name: 'PostToolUse',
          session_id: 'bench',
          transcript_path: join(home, 'bench.jsonl'),
          cwd: project,
          tool_name: 'Bash',
          tool_input: { command: `./job ${run}` },
          tool_response: { stdout, stderr: '', interrupted: false },
        });
        const node = (...args: string[]) =>
          timed(() => spawnSync(process.execPath, args, { env, input }));
        empty.push(await node('-e', '0'));
        ours.push(await node(TFORGE, 'hook', 'claude-code'));
      }
      figures.push({ what: `tforge hook, ${what}`, value: versus(median(ours), median(empty)) });
    }
    return figures;
  });
}
