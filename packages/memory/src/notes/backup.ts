import { readJsonLines, writePrivate } from '@tf/store';
import type { Note } from './note.ts';

// Notes cannot be worked out again, so a plain file holds them too: a line each, so that damage to
// one spares the rest.

const isWhole = ({ id, text, kind, tags, links, createdAt, updatedAt, uses }: Note): boolean =>
  [id, createdAt, updatedAt, uses].every(Number.isFinite) &&
  [text, kind].every((value) => typeof value === 'string') &&
  [tags, links].every(Array.isArray);

export const readBackup = (file: string): Note[] => readJsonLines<Note>(file).filter(isWhole);

export function writeBackup(file: string, notes: readonly Note[]): void {
  writePrivate(file, notes.map((note) => `${JSON.stringify(note)}\n`).join(''), {
    isDurable: true,
  });
}
