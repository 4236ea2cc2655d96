// `@tf/engine/memory`. A host's hooks call `startSession`, `beforePrompt` and `endTurn`.
export {
  formatNote,
  formatNoteInFull,
  formatSession,
  kindNamed,
  NOTE_KINDS,
  type Note,
  type NoteKind,
  type Saved,
} from '@tf/memory';
export { listBriefs } from './briefs.ts';
export { endTurn, expectHandoff, saveHandoff } from './end-turn.ts';
export { extractNotes } from './extract.ts';
export { NOTES_FILE, type NoteInput, ProjectNotes } from './notes.ts';
export { offerNotes, watchNotedFiles } from './offers.ts';
export { charged, type MemorySession, placeOf } from './place.ts';
export { beforePrompt, type Prompt, type PromptDecision } from './prompt.ts';
export {
  expireSessions,
  type Holdings,
  holdingsOf,
  indexedLogs,
  purgeLedger,
  purgeSessions,
} from './purge.ts';
export {
  formatRecollection,
  type Recollection,
  recall,
  recallSession,
  withSessions,
} from './recall.ts';
export { NoBriefError, type Resumption, resume } from './resume.ts';
export { openingFor, type Start, startSession } from './start.ts';
export { symbolsIn } from './symbols.ts';
