import { isDeepStrictEqual } from 'node:util';
import { isJsonObject, valueAt } from '@tf/store';
import { type FormatName, formatNamed } from './formats/index.ts';
import type { Entry } from './plan.ts';

export interface AppliedEntry extends Entry {
  previous?: unknown;
  /** How many keys of the path were there already. */
  depth: number;
}

/** All that is needed to undo the changes to one file. Null stands for no file. */
export interface FileRecord {
  file: string;
  format?: FormatName;
  /** The outermost folder that was made for it. */
  madeFolder?: string;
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

const indexIn = (list: unknown, item: unknown): number =>
  Array.isArray(list) ? list.findIndex((one) => isDeepStrictEqual(one, item)) : -1;

/** A host or its user may add keys to an object of tforge's, such as a rule for one of its tools. */
const holds = (now: unknown, value: unknown): boolean =>
  isJsonObject(now) && isJsonObject(value)
    ? Object.entries(value).every(([key, inner]) => holds(now[key], inner))
    : isDeepStrictEqual(now, value);

/** Whether a file's text says already what an entry would make it say. */
export function isInPlace(text: string, { file, format, path, value, kind }: Entry): boolean {
  const now = valueAt(formatNamed(format).parse(text, file), path);
  if (kind === 'default') return now !== undefined;
  if (kind === 'own') return holds(now, value);
  return kind === 'add' ? indexIn(now, value) >= 0 : isDeepStrictEqual(now, value);
}

function withEntry(text: string, { format, path, value, kind }: Entry, previous: unknown): string {
  const { set, append } = formatNamed(format);
  if (kind !== 'add') return set(text, path, value);
  if (!Array.isArray(previous)) return set(text, path, [value]);
  return append?.(text, path, value) ?? set(text, path, [...previous, value]);
}

export function applyEntries(
  { file, format }: Pick<Entry, 'file' | 'format'>,
  before: string | null,
  entries: Entry[],
): FileRecord {
  const record: FileRecord = { file, format, before, after: before ?? '', entries: [] };
  for (const entry of entries) {
    const root = formatNamed(format).parse(record.after, file);
    const depth = depthOf(root, entry);
    const previous = valueAt(root, entry.path);
    const isThere = isInPlace(record.after, entry);
    if (isThere && entry.kind === 'add') continue;
    if (!isThere) record.after = withEntry(record.after, entry, previous);
    if (!isInPlace(record.after, entry))
      throw new Error(`${file}: "${entry.path.join('.')}" cannot be set. Is a key there twice?`);
    record.entries.push({ ...entry, previous, depth });
  }
  return record;
}

const isEmpty = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && Object.keys(value).length === 0;

function undoEntry(
  start: string,
  { file, format, path, value, kind, isEssential, previous, depth }: AppliedEntry,
): string {
  const { parse, set, removeAt } = formatNamed(format);
  let text = start;
  const read = (keys: string[]) => valueAt(parse(text, file), keys);
  const holder = path.slice(0, -1);
  if (kind === 'default' && Object.keys(read(holder) ?? {}).length > 1) return text;
  const now = read(path);
  if (kind === 'add' && Array.isArray(now)) {
    const at = indexIn(now, value);
    if (at >= 0) text = removeAt?.(text, path, at) ?? set(text, path, now.toSpliced(at, 1));
  } else if (now !== undefined && (kind === 'own' || isDeepStrictEqual(now, value))) {
    const isWhole = isEssential && depth < holder.length;
    const wasOurs = kind === 'own' && isDeepStrictEqual(previous, value);
    text = set(text, isWhole ? holder : path, wasOurs ? undefined : previous);
  }
  for (let length = path.length; length > depth; length--) {
    const made = path.slice(0, length);
    if (isEmpty(read(made))) text = set(text, made, undefined);
  }
  return text;
}

/** A file's text without tforge's changes: the original bytes, unless it has been edited since. */
export function undoEntries(record: FileRecord, current: string | null): string | null {
  if (current === null) return null;
  if (current === record.after) return record.before;
  const text = record.entries.reduceRight(undoEntry, current);
  return record.before === null && /^\s*(\{\s*\}\s*)?$/.test(text) ? null : text;
}
