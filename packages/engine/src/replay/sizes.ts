import { charsPerToken } from '@tf/meter';
import { inputTokens, type RequestEvent, type ThreadEvent } from '@tf/transcripts';

/** The recorded tokens of what one request and its results added to the context. */
export interface Sizes {
  thinking: number;
  calls: Map<string, { input: number; result: number }>;
  /** Prose, prompts and whatever the log does not show. Below zero where the context shrank. */
  rest: number;
}

/** Text can be denser than the estimate, but growth beyond this is taken to be something else. */
const MAX_SCALE = 1.25;
const CALL_OVERHEAD_TOKENS = 20;

function sizesOf(
  request: RequestEvent,
  after: ThreadEvent[],
  next: RequestEvent | undefined,
): Sizes {
  const tokens = (text: string) => text.length / charsPerToken(request.model);
  const calls: Sizes['calls'] = new Map();
  let said = tokens(request.text);
  for (const { id, input } of request.calls) {
    const size = tokens(JSON.stringify(input)) + CALL_OVERHEAD_TOKENS;
    calls.set(id, { input: size, result: 0 });
    said += size;
  }
  let heard = 0;
  for (const event of after) {
    if (event.type !== 'result' && event.type !== 'prompt') continue;
    const size = event.type === 'result' ? calls.get(event.callId) : undefined;
    if (size) size.result = tokens(event.text);
    heard += tokens(event.text);
  }
  const estimate = request.thinkingChars / charsPerToken(request.model);
  const thought = estimate > 0 ? Math.max(estimate, request.usage.output - said) : 0;
  const whole = thought + said + heard;
  const growth = next ? inputTokens(next.usage) - inputTokens(request.usage) : whole;
  const scale = whole > 0 ? Math.max(0, Math.min(MAX_SCALE, growth / whole)) : 0;

  // Output tokens are counted by the API, so the thinking among them is never scaled up.
  const thinking = thought * Math.min(1, scale);
  let rest = growth - thinking;
  for (const size of calls.values()) {
    size.input *= scale;
    size.result *= scale;
    rest -= size.input + size.result;
  }
  return { thinking, calls, rest };
}

/**
 * Shares the recorded growth of the context among the text that caused it. Only the bill uses
 * these sizes: they look one request ahead, so the engine never sees them.
 */
export function recordedSizes(events: readonly ThreadEvent[]): Map<RequestEvent, Sizes> {
  const sizes = new Map<RequestEvent, Sizes>();
  let next: RequestEvent | undefined;
  let after: ThreadEvent[] = [];
  for (const event of events.toReversed()) {
    if (event.type === 'request') {
      sizes.set(event, sizesOf(event, after, next));
      next = event;
      after = [];
    } else if (event.type === 'compaction') next = undefined;
    else after.push(event);
  }
  return sizes;
}
