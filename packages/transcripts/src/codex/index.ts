export { callsSince, currentTurn, standingCalls, type Turn } from './live.ts';
export { splitResult } from './results.ts';
export { nestedCalls, STRING as STRING_LITERAL } from './script.ts';
export { toToolCall } from './tools.ts';
export { awaitedCalls } from './waits.ts';
