// `@tf/transcripts/sessions`: a session's main conversation, read as it grows.
export { logFolders } from '../charges/find-logs.ts';
export * from '../events.ts';
export { folderOfLog, kindOfEntry } from './list.ts';
export { type Mark, readSession, type SessionPart } from './read-session.ts';
export { typedText } from './typed-text.ts';
