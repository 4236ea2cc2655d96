import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from './failures.ts';

// Drafts and locks carry their process's id, so that what a killed one left can be told and removed.

/** No write takes this long, so its id has passed to another process. */
const ABANDONED_MS = 120_000;

export const ownedName = (prefix: string): string =>
  `${prefix}${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** Removes such files of processes that have ended, and returns the names of the others. */
export function sweepOwned(folder: string, prefix: string): string[] {
  const pattern = new RegExp(`^${prefix}(\\d{1,9})-\\w+\\.tmp$`);
  return readdirSync(folder).filter((name) => {
    const pid = pattern.exec(name)?.[1];
    const stats = pid && statSync(join(folder, name), { throwIfNoEntry: false });
    if (!stats) return false;
    if (isRunning(Number(pid)) && Date.now() - stats.mtimeMs < ABANDONED_MS) return true;
    rmSync(join(folder, name), { force: true });
    return false;
  });
}
