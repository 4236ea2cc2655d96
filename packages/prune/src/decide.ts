import type { Plan } from './plan.ts';

/** A smaller prune is not worth interrupting the session for, even when it is free. */
const MIN_PRUNE_TOKENS = 4000;

export interface Economics {
  /** The price of reading one token from the cache, and of writing one, in any one unit. */
  readRate: number;
  writeRate: number;
  /** The cache has expired, so the conversation is written again anyway. */
  isCold: boolean;
  /** A prune must earn back its cache rewrite within this many requests. */
  paybackRequests: number;
  /** The old text must have cost this many rewrites already, times the share of the context that stays. */
  patience: number;
  contextTokens: number;
}

/**
 * How near a plan is to paying: at 1 or more, carry it out. The payback test limits the loss when
 * a session ends soon after. The patience test is rent-or-buy: it keeps a session that goes on
 * from paying for more rewrites than it needs.
 */
export function readiness({ frees, rewrites, rent }: Plan, economics: Economics): number {
  const { readRate, writeRate, isCold, paybackRequests, patience, contextTokens } = economics;
  if (frees < MIN_PRUNE_TOKENS) return 0;
  const price = isCold ? 0 : (rewrites * (writeRate - readRate)) / readRate;
  // A context that is mostly old text also eats into usage limits, so it gets less patience.
  const staying = Math.max(0, 1 - frees / contextTokens);
  return 1 / Math.max(price / (frees * paybackRequests), (price * patience * staying) / rent);
}

/**
 * How many times more cautious to be in a session that keeps fetching things back. It doubles
 * each time that the fetches pass a further share of what was removed.
 */
export function caution(removed: number, fetched: number): number {
  return 2 ** Math.floor(fetched / (3 + 0.15 * removed));
}
