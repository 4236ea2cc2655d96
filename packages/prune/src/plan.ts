import type { Policy, Step } from './conversation.ts';
import { keptCalls } from './keep.ts';

/** However tempting the saving, this many of the latest requests stay whole. */
export const MIN_KEEP_REQUESTS = 8;

/** A removal that frees less is not worth the risk that the agent asks for it again. */
const MIN_CALL_TOKENS = 150;

/** One way to prune: all that can go from the steps `from` up to `keepFrom`. */
export interface Plan {
  from: number;
  keepFrom: number;
  /** Tokens that go. */
  frees: number;
  /** Cached tokens that stay but come after the first change, and so are written again. */
  rewrites: number;
  /** Tokens that go, each times the requests that have sent it since it grew old. */
  rent: number;
}

export interface Options {
  /** For each step, the calls that go from it in any plan that covers it. Its thinking goes too. */
  callIds: string[][];
  /** The plans that start at each step with something to remove, the latest start first. */
  plans: Plan[];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The ways to prune a conversation now. `requestsSincePrune` bounds the rent that is counted. */
export function pruneOptions(
  steps: readonly Step[],
  policy: Policy,
  requestsSincePrune = Number.POSITIVE_INFINITY,
): Options {
  const keepFrom = Math.max(0, steps.length - Math.max(MIN_KEEP_REQUESTS, policy.keepRequests));
  const kept = keptCalls(steps, keepFrom, policy);
  const options: Options = { callIds: steps.map(() => []), plans: [] };
  const total = { keepFrom, frees: 0, rewrites: 0, rent: 0 };
  // The last step has not been sent yet, so it is written whether or not anything is pruned.
  for (const [from, step] of [...steps.entries()].slice(0, -1).reverse()) {
    const isOld = from < keepFrom;
    const going = step.calls.filter((c) => isOld && c.frees >= MIN_CALL_TOKENS && !kept.has(c));
    const frees = isOld ? step.thinking + sum(going.map((call) => call.frees)) : 0;
    total.frees += frees;
    total.rent += frees * Math.min(keepFrom - from, requestsSincePrune);
    total.rewrites += step.thinking + step.other + sum(step.calls.map((c) => c.tokens)) - frees;
    options.callIds[from] = going.map((call) => call.id);
    if (frees > 0) options.plans.push({ from, ...total });
  }
  return options;
}
