import { chmodSync, mkdirSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { inSandbox, type Sandbox } from '../../harness/sandbox.ts';
import { type Figure, median, timed } from '../measure.ts';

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

async function mustPass(run: ReturnType<Sandbox['run']>): Promise<void> {
  const { failed, message } = await run;
  if (failed) throw new Error(message);
}

/** The same workers and checks, started by a shell loop and nothing else. */
function bareLoop(sandbox: Sandbox): Promise<number> {
  const lines = Array.from(
    { length: TASKS },
    (_, n) => `claude <<E >/dev/null\n<file name="${fileOf(n)}"\nE\nsh -c 'test -s ${fileOf(n)}'`,
  );
  const folder = join(sandbox.root, 'bare');
  mkdirSync(folder);
  const script = sandbox.write('../bare.sh', `set -e\ncd '${folder}'\n${lines.join('\n')}\n`);
  return timed(() => mustPass(sandbox.run('sh', [script])));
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
    await mustPass(sandbox.run('git', ['init', '-q']));
    const time = (...args: string[]) => timed(() => mustPass(sandbox.tforge(args)));

    const validations = [];
    for (let n = 0; n < VALIDATIONS; n++) validations.push(await time('validate'));
    const bare = await bareLoop(sandbox);
    const run = await time('run', '-j', '1');
    const each = (ms: number) => `${(ms / TASKS).toFixed(1)} ms`;
    return [
      { what: `validate, ${TASKS} tasks`, value: `${median(validations).toFixed(0)} ms` },
      {
        what: "the driver's own time per task",
        value: `${each(run - bare)} (${each(run)} against ${each(bare)} in a shell loop)`,
      },
      { what: 'run again, all up to date', value: `${(await time('run')).toFixed(0)} ms` },
      { what: 'status', value: `${(await time('status')).toFixed(0)} ms` },
    ];
  });
}
