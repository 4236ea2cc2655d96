import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Roots } from '../files/roots.ts';

const COMMITS = 500;
const MAX_OUTPUT_BYTES = 2 ** 28;
/** A repository's settings can name programs that check signatures or compare files. */
const LOG = [
  ...['--no-optional-locks', '-c', 'core.fsmonitor=false', 'log', `--max-count=${COMMITS}`],
  ...['--no-show-signature', '--no-ext-diff', '--no-textconv', '--no-renames', '--no-merges'],
  ...['--format=', '--name-only', '--relative', '-z'],
];

/** How many of the latest commits changed each file. A root with no history adds none. */
export function commitCounts(roots: Roots): Map<string, number> {
  const counts = new Map<string, number>();
  for (const cwd of roots.all) {
    const { stdout } = spawnSync('git', LOG, {
      cwd,
      // A partial clone would otherwise fetch what it lacks.
      env: { ...process.env, GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '' },
      encoding: 'utf8',
      maxBuffer: MAX_OUTPUT_BYTES,
      windowsHide: true,
    });
    for (const path of stdout?.split('\0').filter(Boolean) ?? []) {
      const file = roots.nameOf(join(cwd, path));
      counts.set(file, (counts.get(file) ?? 0) + 1);
    }
  }
  return counts;
}
