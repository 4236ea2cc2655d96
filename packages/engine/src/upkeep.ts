// `@tf/engine/upkeep`. Every start of a session or a command asks, so it imports almost nothing.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { folders, ifWritable, writePrivate } from '@tf/store';

const DAY = 86_400_000;

/** Whether a day has passed since the last clean-up. The caller that is told so owns this one. */
function claimDay(): boolean {
  const { data } = folders();
  if (!existsSync(data)) return false;
  const stamp = join(data, 'cleaned');
  const last = statSync(stamp, { throwIfNoEntry: false })?.mtimeMs;
  if (last !== undefined && Math.abs(Date.now() - last) < DAY) return false;
  const isClaimed = ifWritable(() => writePrivate(stamp, '') ?? true) ?? false;
  return isClaimed && last !== undefined;
}

/** Runs `gc` once a day, beside the caller's work. The caller's process ends only after it. */
export async function cleanIfDue(cliFile: () => string): Promise<void> {
  if (process.env.TFORGE?.toLowerCase() === 'off' || !ifWritable(claimDay)) return;
  (await import('./start-gc.ts')).startGc(cliFile());
}
