import { inputTokens, type Usage } from '@tf/transcripts';

/** A stretch of a conversation, in tokens: as it was recorded, and as it would have been sent. */
export interface Span {
  recorded: number;
  sent: number;
  /** It differs from what the last request sent, so the cache ends before it. */
  isChanged: boolean;
}

export const span = (recorded: number, sent = recorded): Span => ({
  recorded,
  sent,
  isChanged: false,
});

/** How much of what is sent the cache still holds, given how much of the recording it held. */
function cachedTokens(spans: readonly Span[], recordedRead: number): number {
  let left = recordedRead;
  let cached = 0;
  for (const { recorded, sent, isChanged } of spans) {
    if (isChanged || left === 0) return cached;
    if (recorded > left) return cached + (sent * left) / recorded;
    cached += sent;
    left -= recorded;
  }
  return cached + left;
}

/** Splits new input between the two cache lifetimes, or neither, as the recorded request did. */
export function asWritten(tokens: number, like: Usage): Omit<Usage, 'cacheRead' | 'output'> {
  const written = like.cacheWrite5m + like.cacheWrite1h;
  if (written + like.cacheRead === 0) return { input: tokens, cacheWrite5m: 0, cacheWrite1h: 0 };
  const input = Math.min(tokens, like.input);
  const cacheWrite1h = written === 0 ? 0 : ((tokens - input) * like.cacheWrite1h) / written;
  return { input, cacheWrite5m: tokens - input - cacheWrite1h, cacheWrite1h };
}

/** A request that was recorded with the hour's cache, had tforge chosen the lifetime. */
export function withLifetime(recorded: Usage, isShort: boolean, isLost: boolean): Usage {
  const cacheRead = isLost ? 0 : recorded.cacheRead;
  const written = inputTokens(recorded) - recorded.input - cacheRead;
  const [cacheWrite5m, cacheWrite1h] = isShort ? [written, 0] : [0, written];
  return { ...recorded, cacheRead, cacheWrite5m, cacheWrite1h };
}

/**
 * The bill model: the usage of a recorded request had its context been edited. A recorded miss
 * stays a miss, and everything from the first change on is written again.
 */
export function editedUsage(recorded: Usage, spans: readonly Span[]): Usage {
  const edit = spans.reduce((sum, { recorded, sent }) => sum + sent - recorded, 0);
  const total = Math.max(0, inputTokens(recorded) + edit);
  const cacheRead = Math.min(total, cachedTokens(spans, recorded.cacheRead));
  return { ...asWritten(total - cacheRead, recorded), cacheRead, output: recorded.output };
}
