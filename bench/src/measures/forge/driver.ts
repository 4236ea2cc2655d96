import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { inSandbox, type Sandbox } from '../../harness/sandbox.ts';
import type { Figure } from '../measure.ts';
import { fileOf, writePlan } from '../speed/inputs/plan.ts';
import { type Cost, costOf, tforge } from '../timing.ts';

const TASKS = 1000;

const perTask = (wallMs: number, cpuMs: number): string =>
  `${(wallMs / TASKS).toFixed(1)} ms, ${(cpuMs / TASKS).toFixed(1)} ms of CPU`;

/** The same workers and checks, started by a shell loop and nothing else. */
function bareLoop(sandbox: Sandbox): Promise<Cost> {
  const lines = Array.from(
    { length: TASKS },
    (_, n) => `claude <<E >/dev/null\n<file name="${fileOf(n)}"\nE\nsh -c 'test -s ${fileOf(n)}'`,
  );
  const folder = join(sandbox.root, 'bare');
  mkdirSync(folder);
  const script = sandbox.write('../bare.sh', `set -e\ncd '${folder}'\n${lines.join('\n')}\n`);
  return costOf(sandbox, ['sh', script]);
}

export function driver(): Promise<Figure[]> {
  return inSandbox(async (sandbox) => {
    Object.assign(sandbox.env, await writePlan(sandbox, sandbox.project, TASKS));
    const bare = await bareLoop(sandbox);
    const run = await tforge(sandbox, ['run', '-j', '1']);
    return [
      {
        what: "the driver's own time per task",
        value: perTask(run.wallMs - bare.wallMs, run.cpuMs - bare.cpuMs),
      },
      { what: 'a task in a shell loop', value: perTask(bare.wallMs, bare.cpuMs) },
    ];
  });
}
