import { join } from 'node:path';
import type { Sandbox } from '../../../harness/sandbox.ts';
import { costOf } from '../../timing.ts';
import { CLAUDE_SAYS_DONE, standIns } from './stand-in.ts';

const TASKS_PER_FOLDER = 10;

/** It writes the first file that its prompt names, and reports success. */
const WORKER = `while IFS='"' read -r tag name rest; do [ "$tag" = '<file name=' ] && break; done
[ -d "\${name%/*}" ] || mkdir -p "\${name%/*}"
echo "export const file = '$name';" > "$name"
${CLAUDE_SAYS_DONE}`;

export const fileOf = (n: number): string =>
  `src/part${Math.floor(n / TASKS_PER_FOLDER)}/unit${n}.ts`;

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

/** Writes a project with a plan, and returns the environment in which a script is its worker. */
export async function writePlan(sandbox: Sandbox, cwd: string, tasks: number) {
  const context = 'src/contracts.ts';
  sandbox.write(join(cwd, context), 'export interface Unit { run(): void }\n'.repeat(200));
  sandbox.write(join(cwd, '.forge/plan.json'), {
    version: 1,
    goal: 'Many units',
    context: [context],
    tasks: Array.from({ length: tasks }, (_, n) => taskOf(n)),
  });
  await costOf(sandbox, ['git', 'init', '-q'], { cwd });
  return standIns(sandbox, 'worker', { claude: WORKER });
}
