export type { Call, Policy, Step } from './conversation.ts';
export { caution, type Economics, outlay, readiness } from './decide.ts';
export { isGuidance } from './keep.ts';
export { MIN_KEEP_REQUESTS, type Plan, planPrune } from './plan.ts';
