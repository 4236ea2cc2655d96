import type { Policy, Step } from './conversation.ts';
import { keptCalls } from './keep.ts';

/** However tempting the saving, this many of the latest requests stay whole. */
export const MIN_KEEP_REQUESTS = 8;

/** A removal that frees less is not worth the risk that the agent asks for it again. */
const MIN_CALL_TOKENS = 80;

export interface Plan {
  /** The steps before this index lose their thinking. */
  keepFrom: number;
  callIds: string[];
  /** Tokens that go. */
  frees: number;
  /**
   * Cached tokens that stay, and are written again. That is all of them, not only those after the
   * first change: the API looks back only 20 blocks for a prefix that it has seen.
   */
  rewrites: number;
  /** Tokens that go, each times the requests that have sent it since it grew old. */
  rent: number;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** What a prune would remove now. `requestsSincePrune` bounds the rent that is counted. */
export function planPrune(
  steps: readonly Step[],
  policy: Policy,
  requestsSincePrune = Number.POSITIVE_INFINITY,
): Plan {
  const keepFrom = Math.max(0, steps.length - Math.max(MIN_KEEP_REQUESTS, policy.keepRequests));
  const kept = keptCalls(steps, keepFrom, policy);
  const plan: Plan = { keepFrom, callIds: [], frees: 0, rewrites: 0, rent: 0 };
  // The last step has not been sent yet, so it is written whether or not anything is pruned.
  for (const [index, step] of steps.slice(0, -1).entries()) {
    const isOld = index < keepFrom;
    const going = step.calls.filter((c) => isOld && c.frees >= MIN_CALL_TOKENS && !kept.has(c));
    const frees = isOld ? step.thinking + sum(going.map((call) => call.frees)) : 0;
    plan.callIds.push(...going.map((call) => call.id));
    plan.frees += frees;
    plan.rent += frees * Math.min(keepFrom - index, requestsSincePrune);
    plan.rewrites += step.thinking + step.other + sum(step.calls.map((c) => c.tokens)) - frees;
  }
  return plan;
}
