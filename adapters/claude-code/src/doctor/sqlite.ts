import type { Check } from '@tf/engine';
import { execa } from 'execa';
import { SQLITE } from '../install/plans.ts';

const NEEDS = 'The code map, recall, notes and the usage history need it; the rest of tforge works';

/** Loads SQLite as the plugin does: from the installed copy, with the `node` on PATH. */
export async function checkSqlite(runtime: string): Promise<Check> {
  const name = 'sqlite';
  const probe = `new (require('${SQLITE}'))(':memory:').close()`;
  const run = await execa('node', ['-e', probe], { cwd: runtime, reject: false, timeout: 10_000 });
  if (!run.failed) return { name, status: 'ok', detail: 'loads' };
  const isForOtherNode = run.stderr.includes('NODE_MODULE_VERSION');
  const cause = isForOtherNode ? 'was built for another Node' : 'is not built or not installed';
  const fix = 'Install tforge again with npm, with install scripts allowed, and run `tforge init`';
  return { name, status: 'warn', detail: `${SQLITE} ${cause}. ${NEEDS}. ${fix}` };
}
