import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { formatNote, type Note, pathWithin, type SymbolText, withStaleness } from '@tf/memory';
import { note } from '@tf/text';
import type { ToolCall } from '@tf/transcripts';
import { isActive, type SessionContext } from '../context.ts';
import { footprintOf } from '../footprint.ts';
import { faultOf } from '../ledger.ts';
import { agentState } from '../state.ts';
import { changesOf } from './changes.ts';
import { noteCopiesFile, readNoteCopies } from './note-copies.ts';
import { charged, isRemembering, type Place, placeOf } from './place.ts';

const MAX_NOTES = 3;
const NOTE_TOKENS = 80;

const linked = new WeakMap<SessionContext, { place: Place; stamp: number; notes: Note[] }>();

/** The notes that have links. A call that touches none of their files costs one `stat`. */
function linkedNotes(context: SessionContext): { place: Place; notes: Note[] } | undefined {
  const { config, cwd } = context;
  if (!isActive(context) || !isRemembering(config) || !config.memory.notes.offer) return undefined;
  const known = linked.get(context) ?? { place: placeOf(cwd), stamp: 0, notes: [] };
  const stamp = statSync(noteCopiesFile(known.place), { throwIfNoEntry: false })?.ctimeMs ?? 0;
  if (stamp !== known.stamp)
    Object.assign(known, {
      stamp,
      notes: readNoteCopies(known.place).filter(({ links }) => links.length > 0),
    });
  linked.set(context, known);
  return known;
}

/** Keeps the names of the noted files in the session's state, where a hook's triage can see them. */
export function watchNotedFiles(context: SessionContext): void {
  const files = (linkedNotes(context)?.notes ?? []).flatMap(({ links }) => links);
  const names = [...new Set(files.map(({ file }) => basename(file)))];
  if (names.join() === context.state.notedFiles.join()) return;
  context.state.notedFiles = names;
  context.saveState();
}

async function notesOn(context: SessionContext, agent: string, call: ToolCall) {
  const { symbolsIn } = context;
  const known = symbolsIn && linkedNotes(context);
  if (!symbolsIn || !known?.notes.length) return undefined;
  const { worktree } = known.place;
  const state = agentState(context.state, agent);
  const input = JSON.stringify(call.input);
  const named = known.notes.filter(
    ({ id, links }) =>
      !state.offered.includes(id) && links.some(({ file }) => input.includes(basename(file))),
  );
  if (named.length === 0) return undefined;

  const cwd = state.cwd ?? context.cwd;
  const paths = [...footprintOf(call, cwd).views.map(({ path }) => path), ...changesOf(call, cwd)];
  const files = paths.flatMap((path) => pathWithin(worktree, path) ?? []);
  const isTouched = ({ file }: { file: string }) =>
    files.some((one) => `${one}/`.startsWith(`${file}/`));
  const due = named.filter(({ links }) => links.some(isTouched)).slice(0, MAX_NOTES);
  if (due.length === 0) return undefined;

  state.offered.push(...due.map(({ id }) => id));
  context.saveState();
  const textOf: SymbolText = (file, symbol) => symbolsIn(worktree)(file, symbol);
  const notes = await Promise.all(due.map((note) => withStaleness(note, textOf)));
  const lines = notes.map((note) => formatNote(note, NOTE_TOKENS));
  return charged(context, [note('saved notes on this file'), ...lines].join('\n'));
}

/**
 * The notes on the files that a call touched, each once for an agent. `afterCall` adds them to the
 * result, so a host calls this first only if it has a better place for them.
 */
export const offerNotes = (context: SessionContext, agent: string, call: ToolCall) =>
  // A fault here must not cost the call its other handling.
  notesOn(context, agent, call).catch(
    (error) => void context.ledger(faultOf('offering notes', error)),
  );
