export { type Limit, projectSlug } from './charges/charge.ts';
export {
  claudeConfigFolder,
  codexHome,
  geminiHome,
  logFolders,
  opencodeData,
  opencodeDatabase,
} from './charges/find-logs.ts';
export * as claudeCode from './claude-code/index.ts';
export * as codex from './codex/index.ts';
export * from './events.ts';
export { findTranscripts } from './find.ts';
export * as gemini from './gemini/index.ts';
export { readLate } from './late-log.ts';
export * as opencode from './opencode/messages.ts';
export { emptyStats, type ReadStats, readThreads } from './read.ts';
export * as actions from './tool-input.ts';
