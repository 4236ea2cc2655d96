import { spawnSync } from 'node:child_process';
import { inSandbox, TFORGE } from '../../harness/sandbox.ts';
import { type Figure, median, timed, versus } from '../measure.ts';

const RUNS = 15;
const LINE = 'still waiting for worker\n';
const SIZES = { '24 kB': 1000, '10 MB': 400_000 };

/** `tforge compact` and `exec` as whole processes, beside a Node script that only copies. */
export function commands(): Promise<Figure[]> {
  return inSandbox(async (sandbox) => {
    const figures: Figure[] = [];
    for (const [size, lines] of Object.entries(SIZES)) {
      const input = LINE.repeat(lines);
      const job = sandbox.write(
        'job.cjs',
        `process.stdout.write(${JSON.stringify(LINE)}.repeat(${lines}))`,
      );
      const pairs = {
        compact: [
          ['-e', 'process.stdin.pipe(process.stdout)'],
          ['compact', '--command', './job'],
        ],
        exec: [[job], ['exec', '--', process.execPath, job]],
      };
      for (const [name, [plain = [], ours = []]] of Object.entries(pairs)) {
        const options = { env: sandbox.env, cwd: sandbox.project, maxBuffer: Infinity };
        const node = (args: string[]) =>
          timed(() => {
            const stdin = name === 'compact' ? input : '';
            const { status, stderr } = spawnSync(process.execPath, args, {
              ...options,
              input: stdin,
            });
            if (status !== 0) throw new Error(String(stderr));
          });
        const [without, within]: [number[], number[]] = [[], []];
        while (within.length < RUNS) {
          without.push(await node(plain));
          within.push(await node([TFORGE, ...ours]));
        }
        figures.push({
          what: `tforge ${name}, ${size}`,
          value: versus(median(within), median(without)),
        });
      }
    }
    return figures;
  });
}
