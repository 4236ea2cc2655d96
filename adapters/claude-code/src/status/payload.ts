// `@tf/claude-code/status`: what the client tells a status line, in host-neutral terms.
import type { Limit } from '@tf/transcripts';

interface Window {
  used_percentage?: unknown;
  resets_at?: unknown;
}

/** Older clients lack most of it, and any client lacks some until the first reply. */
interface Payload {
  model?: { id?: unknown };
  cost?: { total_cost_usd?: unknown };
  context_window?: {
    context_window_size?: unknown;
    current_usage?: Record<string, unknown> | null;
  };
  prompt_cache?: { warm?: unknown; expires_at?: unknown; recache_tokens_if_cold?: unknown };
  rate_limits?: { five_hour?: Window; seven_day?: Window };
}

export interface Status {
  model: string;
  cost?: number;
  contextTokens?: number;
  windowTokens?: number;
  /** When the prompt cache goes cold, or went. */
  cacheExpiresAt?: number;
  limits: Limit[];
}

const INPUTS = ['input_tokens', 'cache_creation_input_tokens', 'cache_read_input_tokens'];
const WINDOWS = { five_hour: 5 * 60, seven_day: 7 * 24 * 60 } as const;

const numberOf = (value: unknown): number | undefined =>
  typeof value === 'number' && value >= 0 ? value : undefined;

function limitsOf({ rate_limits: windows }: Payload, at: number): Limit[] {
  return Object.entries(WINDOWS).flatMap(([name, minutes]) => {
    const window = windows?.[name as keyof typeof WINDOWS];
    const usedPercent = numberOf(window?.used_percentage);
    const resetsAt = (numberOf(window?.resets_at) ?? 0) * 1000;
    // An idle session goes on reporting a window that has reset.
    const isOpen = resetsAt > at && resetsAt < at + 2 * minutes * 60_000;
    return isOpen && usedPercent !== undefined
      ? { agent: 'claude', minutes, resetsAt, usedPercent, at }
      : [];
  });
}

export function statusOf(payload: Payload, now: number): Status {
  const { model, cost, context_window: context, prompt_cache: cache } = payload;
  const usage = context?.current_usage;
  const expiry = numberOf(cache?.expires_at);
  return {
    model: String(model?.id ?? ''),
    cost: numberOf(cost?.total_cost_usd),
    contextTokens: usage
      ? INPUTS.reduce((sum, key) => sum + (numberOf(usage[key]) ?? 0), 0)
      : undefined,
    windowTokens: numberOf(context?.context_window_size),
    cacheExpiresAt: usage && cache?.warm === false ? 0 : expiry && expiry * 1000,
    limits: limitsOf(payload, now),
  };
}
