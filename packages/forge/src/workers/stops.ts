import type { Stop } from './worker.ts';

/** Trouble that is not the task's fault, in the words and status codes that hosts and APIs use. */
const CAUSES: [Stop['kind'], RegExp][] = [
  [
    'rate-limited',
    /(?:status|code|error)\W{1,4}429\b|(?:rate|usage).?limit|hit your .*limit|quota|resource.exhausted|exhausted your|too many requests/i,
  ],
  [
    'logged-out',
    /(?:status|code|error)\W{1,4}401\b|unauthori[sz]ed|not logged in|(?:log|sign) ?in again|\/login|(?:invalid|incorrect|missing|specify).{0,20}api.?key|api.?key (?:not valid|expired)|auth(?:entication| method|orization is required)|missing environment variable|credit balance/i,
  ],
  [
    'unavailable',
    /(?:status|code|error)\W{1,4}5\d\d\b|overloaded|high demand|at capacity|connection (?:error|failed|refused)|unable to connect|stream disconnected|fetch failed|\bE(?:CONN\w+|NOTFOUND|TIMEDOUT)\b/i,
  ],
];

const UNIT_MS: Record<string, number> = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
const SPAN = /(\d+(?:\.\d+)?) ?(ms|[dhms])/g;

/** Reads "retry in 2m30s", "try again at 3:45 PM" and "try again at Jan 5th, 2027 3:45 PM". */
function resetIn(message: string, now: number): number | undefined {
  const [, span] =
    /(?:again|retry|resets?) (?:in|after) ((?:[\d.]+ ?[a-z]+,? ?)+)/i.exec(message) ?? [];
  if (span) {
    const parts = [...span.matchAll(SPAN)].map(
      ([, n, unit = '']) => Number(n) * (UNIT_MS[unit] ?? 0),
    );
    return parts.length > 0 ? now + parts.reduce((sum, ms) => sum + ms) : undefined;
  }
  const [, day, time] = /again at (\w{3} \d+\w*, \d{4} )?(\d+:\d\d [AP]M)/.exec(message) ?? [];
  const date = day?.replace(/(?<=\d)[a-z]{2}/, '') ?? new Date(now).toDateString();
  // The seconds are not shown, so the limit may last to the end of that minute.
  return time ? Date.parse(`${date} ${time}`) + 60_000 : undefined;
}

export function stopFrom(message: string, status?: number | null, now = Date.now()): Stop {
  const said = status ? `status ${status}: ${message}` : message;
  const kind = CAUSES.find(([, pattern]) => pattern.test(said))?.[0] ?? 'worker-error';
  return { kind, message, ...(kind === 'rate-limited' && { resetsAt: resetIn(message, now) }) };
}
