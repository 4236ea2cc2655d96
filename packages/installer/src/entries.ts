import { isDeepStrictEqual } from 'node:util';
import { editSettings, isJsonObject, parseSettings, valueAt } from '@tf/store';
import type { Entry } from './plan.ts';

export interface AppliedEntry extends Entry {
  previous?: unknown;
  /** How many keys of the path were there already. */
  depth: number;
}

/** All that is needed to undo the changes to one file. Null stands for no file. */
export interface FileRecord {
  file: string;
  before: string | null;
  after: string;
  entries: AppliedEntry[];
}

function depthOf(root: unknown, { file, path, kind }: Entry): number {
  for (const depth of path.keys()) {
    const value = valueAt(root, path.slice(0, depth + 1));
    if (value === undefined) return depth;
    const isLast = depth === path.length - 1;
    if (isLast ? kind === 'add' && !Array.isArray(value) : !isJsonObject(value)) {
      const wanted = isLast ? 'a list' : 'an object';
      throw new Error(`${file}: "${path.slice(0, depth + 1).join('.')}" must be ${wanted}.`);
    }
  }
  return path.length;
}

export function applyEntries(file: string, before: string | null, entries: Entry[]): FileRecord {
  const record: FileRecord = { file, before, after: before ?? '', entries: [] };
  for (const entry of entries) {
    const root = parseSettings(record.after, file);
    const depth = depthOf(root, entry);
    const previous = valueAt(root, entry.path);
    const list: unknown[] = Array.isArray(previous) ? previous : [];
    if (entry.kind === 'add' && list.includes(entry.value)) continue;
    const value = entry.kind === 'add' ? [...list, entry.value] : entry.value;
    record.after = editSettings(record.after, entry.path, value);
    record.entries.push({ ...entry, previous, depth });
  }
  return record;
}

const isEmpty = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && Object.keys(value).length === 0;

function undoEntry(
  start: string,
  { file, path, value, kind, previous, depth }: AppliedEntry,
): string {
  let text = start;
  const read = (keys: string[]) => valueAt(parseSettings(text, file), keys);
  const now = read(path);
  if (kind === 'add' && Array.isArray(now)) {
    text = editSettings(
      text,
      path,
      now.filter((item) => item !== value),
    );
  } else if (now !== undefined && (kind === 'own' || isDeepStrictEqual(now, value))) {
    text = editSettings(text, path, kind === 'own' ? undefined : previous);
  }
  for (let length = path.length; length > depth; length--) {
    const made = path.slice(0, length);
    if (isEmpty(read(made))) text = editSettings(text, made, undefined);
  }
  return text;
}

/** A file's text without tforge's changes: the original bytes, unless it has been edited since. */
export function undoEntries(record: FileRecord, current: string | null): string | null {
  if (current === null) return null;
  if (current === record.after) return record.before;
  const text = record.entries.reduceRight(undoEntry, current);
  return record.before === null && /^\s*\{\s*\}\s*$/.test(text) ? null : text;
}
