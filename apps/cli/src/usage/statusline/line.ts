import type { Status } from '@tf/claude-code/status';
import { estimatedReset, recordLimit, saveEstimatedReset, tokensCutToday } from '@tf/engine/status';
import { dollars, duration, tokens } from '@tf/text/numbers';

const FIVE_HOURS = 300;
const [WARN_PERCENT, ALARM_PERCENT] = [70, 90];

/** The host draws the line, so there is no terminal to ask whether it takes colour. */
const paint = (code: number, text: string): string =>
  process.env.NO_COLOR ? text : `\u001b[${code}m${text}\u001b[39m`;

const byLoad = (percent: number, text: string): string =>
  percent < WARN_PERCENT ? text : paint(percent < ALARM_PERCENT ? 33 : 31, text);

function context({ contextTokens, windowTokens }: Status): string | undefined {
  if (contextTokens === undefined) return undefined;
  if (!windowTokens) return `context ${tokens(contextTokens)}`;
  const percent = Math.round((contextTokens / windowTokens) * 100);
  return byLoad(percent, `context ${tokens(contextTokens)} (${percent}%)`);
}

function cache({ cacheExpiresAt }: Status, now: number): string | undefined {
  if (cacheExpiresAt === undefined) return undefined;
  return cacheExpiresAt > now
    ? `cache warm ${duration(cacheExpiresAt - now)}`
    : paint(33, 'cache cold');
}

const cost = (status: Status) => (status.cost === undefined ? undefined : dollars(status.cost));

function saving({ model }: Status, now: number): string | undefined {
  const cut = tokensCutToday(now, model);
  return cut === 0 ? undefined : `saved ${tokens(cut)} today`;
}

function exactLimits({ limits }: Status, now: number): string[] {
  return limits.map(({ minutes, usedPercent, resetsAt }) => {
    const name = minutes === FIVE_HOURS ? '5h' : 'week';
    return byLoad(usedPercent, `${name} ${Math.round(usedPercent)}% (${duration(resetsAt - now)})`);
  });
}

function estimatedLimit({ limits, contextTokens, cacheExpiresAt = Infinity }: Status, now: number) {
  if (limits.some(({ minutes }) => minutes === FIVE_HOURS)) return undefined;
  const resetsAt = estimatedReset(now, contextTokens !== undefined && cacheExpiresAt > now);
  return resetsAt && `5h resets in ~${duration(resetsAt - now)} (estimate)`;
}

function record({ limits }: Status, now: number): undefined {
  for (const limit of limits) {
    recordLimit(limit);
    // A session that has had no reply yet is told no limits, and can go by this.
    if (limit.minutes === FIVE_HOURS && estimatedReset(now, false) !== limit.resetsAt)
      saveEstimatedReset(limit.resetsAt);
  }
}

const PARTS = [context, cache, cost, saving, exactLimits, estimatedLimit, record];

/** A part that fails, as on a disk that is full, leaves the others standing. */
export function statusLine(status: Status, now: number): string {
  const parts = PARTS.flatMap((part) => {
    try {
      return part(status, now) || [];
    } catch (error) {
      if (process.env.TFORGE_DEBUG) console.error(error);
      return [];
    }
  });
  return parts.join(' · ');
}
