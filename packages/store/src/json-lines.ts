import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readText, writePrivate } from './files.ts';

function parseLine<T>(line: string): T[] {
  try {
    const value = JSON.parse(line);
    return typeof value === 'object' && value !== null ? [value] : [];
  } catch {
    // A writer was killed, or is still writing.
    return [];
  }
}

/** The objects in one of tforge's own append-only files. A missing file holds none. */
export const readJsonLines = <T>(file: string): T[] =>
  (readText(file) ?? '').split('\n').flatMap((line) => (line ? parseLine<T>(line) : []));

/** Takes some objects out of such a file. Every other line stays as it is. */
export function dropJsonLines<T>(file: string, isDropped: (value: T) => boolean): void {
  const lines = (readText(file) ?? '').split('\n');
  const kept = lines.filter((line) => !parseLine<T>(line).some(isDropped));
  if (kept.length < lines.length) writePrivate(file, kept.join('\n'));
}

export const dayFile = (folder: string, time: Date): string =>
  join(folder, `${time.toISOString().slice(0, 10)}.jsonl`);

/** The files of a folder that has one for each day, `YYYY-MM-DD.jsonl`, oldest first. */
export const dayFiles = (folder: string): string[] =>
  (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => name.endsWith('.jsonl'))
    .sort()
    .map((name) => join(folder, name));
