export type { Limit } from './charges/charge.ts';
export { claudeConfigFolder, codexHome, geminiHome, logFolders } from './charges/find-logs.ts';
export * as claudeCode from './claude-code/index.ts';
export * as codex from './codex/index.ts';
export * from './events.ts';
export { findTranscripts } from './find.ts';
export * as gemini from './gemini/index.ts';
export { emptyStats, type ReadStats, readThreads } from './read.ts';
