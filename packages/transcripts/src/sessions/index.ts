// `@tf/transcripts/sessions`: a session's main conversation, read as it grows.
export { logFolders, opencodeDatabase } from '../charges/find-logs.ts';
export * from '../events.ts';
export { parseSessionLog, sessionLog, storedSessions } from '../opencode/sessions.ts';
export { folderOfLog, kindOfEntry } from './list.ts';
export { type Mark, readSession, type SessionPart } from './read-session.ts';
export { typedText } from './typed-text.ts';
