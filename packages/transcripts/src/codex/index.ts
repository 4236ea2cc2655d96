export { splitResult } from './results.ts';
export { type NestedCall, nestedCalls } from './script.ts';
export { toToolCall } from './tools.ts';
export { awaitedCalls } from './waits.ts';
