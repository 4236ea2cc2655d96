import { chmodSync, mkdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { inSandbox, type Sandbox, TFORGE } from '../../harness/sandbox.ts';
import { type Figure, median } from '../measure.ts';

const TASKS = 1000;
const TASKS_PER_FOLDER = 10;
const VALIDATIONS = 5;

/** Stands in for `claude`: it writes the first file that its prompt names, and reports success. */
const WORKER = `#!/bin/sh
while IFS='"' read -r tag name rest; do [ "$tag" = '<file name=' ] && break; done
[ -d "\${name%/*}" ] || mkdir -p "\${name%/*}"
echo "export const file = '$name';" > "$name"
echo '{"type":"result","subtype":"success","is_error":false,"result":"done","num_turns":1,"total_cost_usd":0}'
`;

const fileOf = (n: number): string => `src/part${Math.floor(n / TASKS_PER_FOLDER)}/unit${n}.ts`;

/** Each task has a check, and reads the files of up to three earlier ones. */
const taskOf = (n: number) => {
  const earlier = [...new Set([n - 1, n >> 1, n - 37])].filter((dep) => dep >= 0 && dep < n);
  return {
    id: `unit-${n}`,
    spec: `Write unit ${n} to its contract. `.repeat(10),
    files: [fileOf(n)],
    deps: earlier.map((dep) => `unit-${dep}`),
    reads: earlier.map(fileOf),
    verify: `test -s ${fileOf(n)}`,
  };
};

interface Cost {
  wall: number;
  cpu: number;
}

/** Runs a program, and takes its time and the CPU time of it and its children, in milliseconds. */
async function costOf(sandbox: Sandbox, ...argv: string[]): Promise<Cost> {
  const script = '"$@" >/dev/null && times';
  const { failed, message, stdout, durationMs } = await sandbox.run(
    'bash',
    ['-c', script, 'bash', ...argv],
    { timeoutMs: 600_000 },
  );
  if (failed) throw new Error(message);
  const spans = [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].map(
    ([, m, s]) => Number(m) * 60 + Number(s),
  );
  return { wall: durationMs, cpu: 1000 * spans.reduce((sum, span) => sum + span) };
}

const shown = ({ wall, cpu }: Cost, digits = 0): string =>
  `${wall.toFixed(digits)} ms, ${cpu.toFixed(digits)} ms of CPU`;

/** The same workers and checks, started by a shell loop and nothing else. */
function bareLoop(sandbox: Sandbox): Promise<Cost> {
  const lines = Array.from(
    { length: TASKS },
    (_, n) => `claude <<E >/dev/null\n<file name="${fileOf(n)}"\nE\nsh -c 'test -s ${fileOf(n)}'`,
  );
  const folder = join(sandbox.root, 'bare');
  mkdirSync(folder);
  const script = sandbox.write('../bare.sh', `set -e\ncd '${folder}'\n${lines.join('\n')}\n`);
  return costOf(sandbox, 'sh', script);
}

export function driver(): Promise<Figure[]> {
  return inSandbox(async (sandbox) => {
    const program = sandbox.write('../bin/claude', WORKER);
    chmodSync(program, 0o755);
    sandbox.env.PATH = `${dirname(program)}${delimiter}${sandbox.env.PATH}`;
    sandbox.write('src/contracts.ts', 'export interface Unit { run(): void }\n'.repeat(200));
    const tasks = Array.from({ length: TASKS }, (_, n) => taskOf(n));
    sandbox.write('.forge/plan.json', {
      version: 1,
      goal: 'Many units',
      context: ['src/contracts.ts'],
      tasks,
    });
    await costOf(sandbox, 'git', 'init', '-q');
    const tforge = (...args: string[]) => costOf(sandbox, process.execPath, TFORGE, ...args);

    const checks: Cost[] = [];
    for (let n = 0; n < VALIDATIONS; n++) checks.push(await tforge('validate'));
    const validate = {
      wall: median(checks.map(({ wall }) => wall)),
      cpu: median(checks.map(({ cpu }) => cpu)),
    };
    const bare = await bareLoop(sandbox);
    const run = await tforge('run', '-j', '1');
    const own = { wall: (run.wall - bare.wall) / TASKS, cpu: (run.cpu - bare.cpu) / TASKS };
    return [
      { what: `validate, ${TASKS} tasks`, value: shown(validate) },
      { what: "the driver's own time per task", value: shown(own, 1) },
      {
        what: 'a task in a shell loop',
        value: shown({ wall: bare.wall / TASKS, cpu: bare.cpu / TASKS }, 1),
      },
      { what: 'run again, all up to date', value: shown(await tforge('run')) },
      { what: 'status', value: shown(await tforge('status')) },
    ];
  });
}
