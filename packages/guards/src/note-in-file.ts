import { PASS, type Verdict } from './verdict.ts';

export interface NewText {
  /** The text that a call would put into a file. */
  after: string;
  /** Whether the file holds this text already. */
  isInFile(text: string): boolean;
  /** Whether a note stands for text that was really stashed, and is no example or fixture. */
  isLive(note: string): boolean;
}

const NOTE = /\[tforge: [^\n]{1,2000}/g;

/** Stops a model from saving one of tforge's notes in place of the text that it stands for. */
export function guardNoteInFile({ after, isInFile, isLive }: NewText): Verdict {
  const notes = (after.match(NOTE) ?? []).filter((note) => !isInFile(note));
  if (notes.length === 0) return PASS;
  const isOnce = !notes.some(isLive);
  const way = isOnce ? ' If you mean to write exactly this, repeat the call.' : '';
  return {
    type: 'refuse',
    guard: 'note-in-file',
    isOnce,
    reason: `Nothing was written: the text holds a tforge note, which only stands for removed text. Get the real text back and write that.${way}`,
  };
}
