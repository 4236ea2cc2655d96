export type { Limit } from './charges/charge.ts';
export { claudeConfigFolder } from './charges/find-logs.ts';
export * as claudeCode from './claude-code/index.ts';
export * from './events.ts';
export { findTranscripts } from './find.ts';
export { emptyStats, type ReadStats, readThreads } from './read.ts';
