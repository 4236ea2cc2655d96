import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { explained } from './failures.ts';
import { makePrivateFolder, OWNER_ONLY } from './files.ts';
import { ownedName, sweepOwned } from './owners.ts';
import { pause } from './pause.ts';

const PATIENCE_MS = 20_000;

/** Another process held a lock for longer than any write should take. */
export class LockedError extends Error {}

/**
 * Each contender leaves a claim and goes on only if it sees no other. No two claims have one name,
 * so a dead process's can be removed at once, by anyone, with no race.
 */
function claim(folder: string, prefix: string): string {
  const own = ownedName(prefix);
  const file = join(folder, own);
  const deadline = performance.now() + PATIENCE_MS;
  makePrivateFolder(folder);
  for (;;) {
    writeFileSync(file, '', { mode: OWNER_ONLY });
    const rival = sweepOwned(folder, prefix).find((name) => name !== own);
    if (!rival) return file;
    rmSync(file, { force: true });
    if (performance.now() > deadline)
      throw new LockedError(`Another tforge process holds ${join(folder, rival)}. Try again.`);
    pause();
  }
}

/** Runs some work that reads and then writes, while no other process does under the same name. */
export function exclusively<Result>(folder: string, name: string, work: () => Result): Result {
  let file: string;
  try {
    file = claim(folder, `tf-lock-${name}-`);
  } catch (error) {
    throw explained(folder, error);
  }
  try {
    return work();
  } finally {
    rmSync(file, { force: true });
  }
}
