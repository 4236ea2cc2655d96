import { join } from 'node:path';
import { distinctLimits, isSameWindow } from '@tf/meter/limits';
import {
  appendPrivate,
  dayFile,
  dayFiles,
  folders,
  readJsonLines,
  readText,
  writePrivate,
} from '@tf/store';
import type { Limit } from '@tf/transcripts';

const HOUR = 3_600_000;
const WINDOW = 5 * HOUR;

export const limitsFolder = (): string => join(folders().data, 'limits');

const limitsIn = (file: string): Limit[] =>
  readJsonLines<Limit>(file).filter((l) => l.resetsAt > 0);

/** Keeps what the host said of a window, if it is news. Appending needs no lock. */
export function recordLimit(limit: Limit): void {
  // A file is for the windows that reset on one day, so this reads only a few lines.
  const file = dayFile(limitsFolder(), new Date(limit.resetsAt));
  const percent = Math.floor(limit.usedPercent);
  const isKnown = limitsIn(file).some(
    (old) => isSameWindow(old, limit) && old.usedPercent >= percent,
  );
  if (!isKnown) appendPrivate(file, JSON.stringify(limit));
}

export const recordedLimits = (): Limit[] =>
  distinctLimits(dayFiles(limitsFolder()).flatMap(limitsIn));

const estimateFile = (): string => join(limitsFolder(), 'estimate');

export const saveEstimatedReset = (resetsAt: number): void =>
  writePrivate(estimateFile(), String(resetsAt));

/** When the five-hour window probably resets. Activity outside one opens the next, on the hour. */
export function estimatedReset(now: number, isActive: boolean): number | undefined {
  const saved = Number(readText(estimateFile()));
  if (saved > now && saved <= now + WINDOW) return saved;
  if (!isActive) return undefined;
  const resetsAt = Math.floor(now / HOUR) * HOUR + WINDOW;
  saveEstimatedReset(resetsAt);
  return resetsAt;
}
