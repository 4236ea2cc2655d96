import { join } from 'node:path';
import { filesCommitted } from '../files/git.ts';
import type { Roots } from '../files/roots.ts';

const COMMITS = 500;

/** How many of the latest commits changed each file. */
export function commitCounts(roots: Roots): Map<string, number> {
  const counts = new Map<string, number>();
  for (const root of roots.all) {
    for (const path of filesCommitted(root, COMMITS)) {
      const file = roots.nameOf(join(root, path));
      counts.set(file, (counts.get(file) ?? 0) + 1);
    }
  }
  return counts;
}
