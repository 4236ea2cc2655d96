import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Check } from '@tf/engine';
import { execa } from 'execa';
import { installFolder, RUNTIME, SQLITE } from '../install/plans.ts';

const NEEDS = 'The code map, recall, notes and the usage history need it; the rest of tforge works';

/** Loads SQLite as the plugin does: from the installed copy, with the `node` on PATH. */
export async function checkSqlite(): Promise<Check> {
  const name = 'sqlite';
  const folder = join(installFolder(), RUNTIME, 'node_modules', SQLITE);
  const probe = 'new (require(process.argv[1]))(":memory:").close()';
  const run = await execa('node', ['-e', probe, folder], { reject: false, timeout: 10_000 });
  if (!run.failed) return { name, status: 'ok', detail: 'loads' };
  const isForOtherNode = existsSync(folder) && run.stderr.includes('NODE_MODULE_VERSION');
  const cause = isForOtherNode ? 'was built for another Node' : 'is not built or not installed';
  const fix = 'Install tforge again with npm, with install scripts allowed, and run `tforge init`';
  return { name, status: 'warn', detail: `${SQLITE} ${cause}. ${NEEDS}. ${fix}` };
}
