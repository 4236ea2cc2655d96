import { createHash } from 'node:crypto';
import type { Link, Note } from './note.ts';

/** The text of a symbol in a project's file, or undefined if it is not there. */
export type SymbolText = (file: string, symbol: string) => Promise<string | undefined>;

/** Spacing does not count, so neither a formatter nor a checkout's line endings make a note stale. */
const hashOf = (text: string): string =>
  createHash('sha256').update(text.replace(/\s+/g, '')).digest('hex').slice(0, 16);

/** A link that remembers its symbol as it is now. It throws if there is no such symbol. */
export async function pinned({ file, symbol }: Link, textOf: SymbolText): Promise<Link> {
  if (!symbol) return { file };
  const text = await textOf(file, symbol);
  if (text === undefined) throw new Error(`${file} defines no ${symbol}.`);
  return { file, symbol, hash: hashOf(text) };
}

export async function withStaleness(note: Note, textOf: SymbolText): Promise<Note> {
  for (const { file, symbol, hash } of note.links) {
    if (!symbol || !hash) continue;
    const text = await textOf(file, symbol);
    if (text === undefined || hashOf(text) !== hash) return { ...note, isStale: true };
  }
  return { ...note, isStale: false };
}
