export { splitShellResult } from './results.ts';
export { toToolCall } from './tools.ts';
