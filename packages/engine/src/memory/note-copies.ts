import { join } from 'node:path';
import { formatNote, linesWithin, type Note, Shelf, tokensIn } from '@tf/memory';
import type { Place } from './place.ts';

// Hooks load no SQLite, so each change to the notes writes those that hooks need to a plain file.

const KEY = 'notes';
const NOTE_TOKENS = 60;

const opensSessions = ({ kind }: Note): boolean => kind === 'guardrail' || kind === 'convention';

export const noteCopiesFile = ({ folder }: Place): string => join(folder, `${KEY}.json`);

export function writeNoteCopies({ folder }: Place, notes: readonly Note[]): void {
  const needed = notes.filter((note) => opensSessions(note) || note.links.length > 0);
  new Shelf<Note[]>(folder).put(KEY, needed);
}

export const readNoteCopies = ({ folder }: Place): Note[] =>
  new Shelf<Note[]>(folder).get(KEY) ?? [];

/** Guardrails and then conventions, the user's own first, and a count of those that do not fit. */
export function openingNotes(notes: readonly Note[], tokens: number): string[] {
  const rank = ({ kind, origin }: Note) => (origin ? 2 : 0) + (kind === 'guardrail' ? 0 : 1);
  const lines = notes
    .filter(opensSessions)
    .sort((a, b) => rank(a) - rank(b))
    .map((note) => formatNote({ ...note, reason: undefined }, NOTE_TOKENS));
  if (linesWithin(lines, tokens).length === lines.length) return lines;
  const rest = (count: number) => `${count} more: tforge notes`;
  const shown = linesWithin(lines, tokens - tokensIn(rest(lines.length)) - 1);
  return linesWithin([...shown, rest(lines.length - shown.length)], tokens);
}
