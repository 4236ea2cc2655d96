import type { Limit } from '@tf/transcripts/charges';

/** Two reports of one window can differ by this much on when it resets. */
const JITTER_MS = 5 * 60_000;

export const isSameWindow = (a: Limit, b: Limit): boolean =>
  a.agent === b.agent && a.minutes === b.minutes && Math.abs(a.resetsAt - b.resetsAt) < JITTER_MS;

/** Keeps one report of each window: the highest, since an idle session repeats an old figure. */
export function mergeLimit(limits: Limit[], limit: Limit): void {
  const index = limits.findLastIndex((known) => isSameWindow(known, limit));
  const known = limits[index];
  if (!known) limits.push(limit);
  else if (limit.usedPercent > known.usedPercent) limits[index] = limit;
}

/** One report of each window, in the order of their resets. */
export function distinctLimits(limits: readonly Limit[]): Limit[] {
  const series = new Map<string, Limit[]>();
  for (const limit of limits.toSorted((a, b) => a.resetsAt - b.resetsAt)) {
    const key = `${limit.agent} ${limit.minutes}`;
    const known = series.get(key) ?? [];
    series.set(key, known);
    const latest = known.splice(-1);
    mergeLimit(latest, limit);
    known.push(...latest);
  }
  return [...series.values()].flat().sort((a, b) => a.resetsAt - b.resetsAt);
}

/** The latest window of each length, for each agent, that has not reset yet. */
export function openLimits(limits: readonly Limit[], now: number): Limit[] {
  const open = distinctLimits(limits).filter(({ resetsAt }) => resetsAt > now);
  return [...new Map(open.map((limit) => [`${limit.agent} ${limit.minutes}`, limit])).values()];
}
