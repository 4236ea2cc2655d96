import { faultOf, type SessionContext } from '@tf/engine';
import { offerNotes } from '@tf/engine/memory';
import type { ToolCall } from '@tf/transcripts';
import { runtimeFile } from './runtime-file.ts';

/** The parser is a program of its own, so that a call with no note to offer never loads it. */
const symbolsIn: typeof import('./entries/symbols.ts').symbolsIn = (worktree) =>
  require(runtimeFile('symbols.cjs')).symbolsIn(worktree);

/** The notes to show with a call. A fault here must not cost the call its other handling. */
export const notesFor = (context: SessionContext, agent: string, call: ToolCall) =>
  offerNotes(context, agent, call, symbolsIn).catch(
    (error) => void context.ledger(faultOf('offering notes', error)),
  );
