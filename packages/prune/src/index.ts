export type { Call, Policy, Step } from './conversation.ts';
export { caution, decide, type Economics, type Verdict } from './decide.ts';
export { MIN_KEEP_REQUESTS, type Options, type Plan, pruneOptions } from './plan.ts';
