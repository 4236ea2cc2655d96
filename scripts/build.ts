import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';

const EMITTED = 'node_modules/.cache/types';

async function run(program: string, ...args: string[]): Promise<void> {
  const env = { TURBO_TELEMETRY_DISABLED: '1' };
  const { failed } = await execa(program, args, { env, stdio: 'inherit', reject: false });
  if (failed) throw new Error(`${program} failed.`);
}

await run('turbo', 'run', 'build', '--output-logs=errors-only');

// One run of tsc declares every library. A run for each would parse the same types two dozen times.
await run('tsc', '-p', 'tsconfig.types.json');
for (const group of ['adapters', 'packages']) {
  for (const name of readdirSync(group)) {
    cpSync(join(EMITTED, group, name, 'src'), join(group, name, 'dist'), { recursive: true });
  }
}
