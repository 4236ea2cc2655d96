export {
  type Brief,
  type Checkpoint,
  checkpointOf,
  shortened,
  updateBrief,
} from './continuity/brief.ts';
export { formatBrief, formatHandoff, type Since } from './continuity/format.ts';
export { type Handoff, handoffLines } from './continuity/handoff.ts';
export { Shelf } from './continuity/shelf.ts';
export { exportNotes, kindNamed, parseNotes } from './notes/exchange.ts';
export { formatNote, formatNoteInFull } from './notes/format.ts';
export { type Link, NOTE_KINDS, type Note, type NoteDraft, type NoteKind } from './notes/note.ts';
export { Notebook, type NoteFilter, type Saved } from './notes/notebook.ts';
export { pinned, type SymbolText, withStaleness } from './notes/staleness.ts';
export { type Project, pathWithin, projectOf } from './project.ts';
export { type Answer, closestAnswer, isReusable, questionKey } from './questions.ts';
export { formatHit, formatSession } from './sessions/format.ts';
export {
  type SessionDetails,
  type SessionHit,
  SessionIndex,
  type SessionSummary,
} from './sessions/session-index.ts';
export { keywordsOf } from './terms.ts';
export {
  ageOf,
  DAY,
  dateOf,
  linesWithin,
  oneLine,
  storable,
  tokensIn,
} from './text.ts';
export { type ChangesOf, editsOf, type Turn } from './turns.ts';
export type { Embedder } from './vectors.ts';
