// `@tf/engine/upkeep`. Every start of a session or a command asks, so it imports almost nothing.
import { spawn } from 'node:child_process';
import { existsSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { folders, ifWritable, readText, writePrivate } from '@tf/store';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
/** Less than a host gives a hook. */
const TIME_LIMIT_MS = 8000;

const stampFile = (): string => join(folders().data, 'cleaned');

/** The next clean-up is due a day from now. */
export function markCleaned(): void {
  if (existsSync(folders().data)) ifWritable(() => writePrivate(stampFile(), `${Date.now()}`));
}

/** How many days late a clean-up is: after a time away, or because the clock has jumped. */
export function daysOverdue(): number {
  const last = Number(readText(stampFile()));
  return last > 0 ? Math.max(0, (Date.now() - last) / DAY - 1) : 0;
}

/** Whether a clean-up is due. A session may end and take it along, so the claim lasts only an hour. */
function claim(): boolean {
  if (!existsSync(folders().data)) return false;
  const last = statSync(stampFile(), { throwIfNoEntry: false })?.mtimeMs;
  if (last === undefined) markCleaned();
  if (last === undefined || Math.abs(Date.now() - last) < DAY) return false;
  const claimed = new Date(Date.now() - DAY + HOUR);
  utimesSync(stampFile(), claimed, claimed);
  return true;
}

/** Runs `gc` once a day, beside the caller's work. The caller's process ends only after it. */
export function cleanIfDue(cliFile: () => string): void {
  if (process.env.TFORGE?.toLowerCase() === 'off' || !ifWritable(claim)) return;
  // In a host that embeds its runtime, `execPath` is the host.
  const node = process.versions.bun ? 'node' : process.execPath;
  const options = { stdio: 'ignore', timeout: TIME_LIMIT_MS, windowsHide: true } as const;
  // If it cannot start, the next will do the work of both.
  spawn(node, [cliFile(), 'gc', '--auto'], options).on('error', () => {});
}
