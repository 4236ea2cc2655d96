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
  /** What the conversation can afford to lose, in the same unit as the rates times tokens. */
  stake?: number;
}

/** What a prune costs at once, over the request that would have gone without it. */
export function outlay(
  { frees, rewrites }: Plan,
  { readRate, writeRate, isCold }: Economics,
): number {
  return isCold ? -frees * writeRate : rewrites * (writeRate - readRate) - frees * readRate;
}

/**
 * How near a plan is to paying: at 1 or more, carry it out. The payback test asks that it can pay
 * soon. The patience test is rent-or-buy: it keeps a session that goes on from paying for more
 * rewrites than it needs. The stake test limits the loss in a session that ends before it has paid.
 */
export function readiness(plan: Plan, economics: Economics): number {
  const { frees, rewrites, rent } = plan;
  const { readRate, writeRate, isCold, paybackRequests, patience, contextTokens } = economics;
  if (frees < MIN_PRUNE_TOKENS) return 0;
  if (isCold) return Number.POSITIVE_INFINITY;
  const price = (rewrites * (writeRate - readRate)) / readRate;
  // A context that is mostly old text also eats into usage limits, so both limits give way for it.
  const staying = Math.max(0, 1 - frees / contextTokens);
  const risk = outlay(plan, economics) * staying ** 2;
  const shortfalls = [
    price / (frees * paybackRequests),
    (price * patience * staying) / rent,
    patience > 0 ? risk / (economics.stake ?? Number.POSITIVE_INFINITY) : 0,
  ];
  return 1 / Math.max(...shortfalls);
}

/**
 * How many times more cautious to be in a session that keeps fetching things back. It doubles
 * each time that the fetches pass a further share of what was removed.
 */
export function caution(removed: number, fetched: number): number {
  return 2 ** Math.floor(fetched / (3 + 0.25 * removed));
}
