export { readGeminiFile } from './read-file.ts';
export { splitShellResult } from './results.ts';
export { toToolCall } from './tools.ts';
