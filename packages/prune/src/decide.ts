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

export type Verdict =
  | { type: 'prune'; plan: Plan }
  /** `readiness` runs from 0 to 1: how near the best plan is to paying. */
  | { type: 'wait'; readiness: number };

/**
 * Picks the plan that gains most, and says whether to carry it out now. The payback test limits
 * the loss when a session ends soon after. The patience test is rent-or-buy: it keeps a session
 * that goes on from paying for more rewrites than it needs.
 */
export function decide(plans: readonly Plan[], economics: Economics): Verdict {
  const { readRate, writeRate, isCold, paybackRequests, patience, contextTokens } = economics;
  const priceOf = (plan: Plan) =>
    isCold ? 0 : (plan.rewrites * (writeRate - readRate)) / readRate;
  const gainOf = (plan: Plan) => plan.frees * paybackRequests - priceOf(plan);
  const plan = plans
    .filter(({ frees }) => frees >= MIN_PRUNE_TOKENS)
    .reduce<Plan | undefined>((a, b) => (a && gainOf(a) > gainOf(b) ? a : b), undefined);
  if (!plan) return { type: 'wait', readiness: 0 };
  const price = priceOf(plan);
  // A context that is mostly old text also eats into usage limits, so it gets less patience.
  const staying = Math.max(0, 1 - plan.frees / contextTokens);
  const needs = [price / (plan.frees * paybackRequests), (price * patience * staying) / plan.rent];
  const readiness = 1 / Math.max(...needs);
  return readiness >= 1 ? { type: 'prune', plan } : { type: 'wait', readiness };
}

/**
 * How many times more cautious to be in a session that keeps fetching things back. It doubles
 * each time that the fetches pass a further share of what was removed.
 */
export function caution(removed: number, fetched: number): number {
  return 2 ** Math.floor(fetched / (3 + 0.15 * removed));
}
