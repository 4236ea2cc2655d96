import { accessSync, constants, existsSync, rmSync } from 'node:fs';
import { readText, writeUserFile } from '@tf/store';
import { EditError } from './types.ts';

/** One file's change. Null stands for no file. */
export interface Change {
  file: string;
  path: string;
  before: string | null;
  after: string | null;
}

export const textAt = (path: string): string | null => readText(path) ?? null;

function put(path: string, text: string | null): void {
  if (text === null) rmSync(path, { force: true });
  else writeUserFile(path, text);
}

/** A file is replaced by a rename, which would get past its own mode. */
function isReadOnly(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return false;
  } catch {
    return existsSync(path);
  }
}

export function assertWritable(
  changes: readonly Change[],
  isDenied: (path: string) => boolean,
): void {
  for (const { file, path, before } of changes) {
    if (isDenied(path)) throw new EditError(`Your permission rules deny editing ${file}.`);
    if (isReadOnly(path)) throw new EditError(`${file} is read-only.`);
    if (textAt(path) !== before) throw new EditError(`${file} has changed in the meantime.`);
  }
}

/** Writes every file, or puts back those that it wrote before one failed. */
export function commit(changes: readonly Change[]): void {
  for (const [at, { file, path, after }] of changes.entries()) {
    try {
      put(path, after);
    } catch (cause) {
      for (const done of changes.slice(0, at)) put(done.path, done.before);
      throw new EditError(`${file} could not be written: ${(cause as Error).message}.`, { cause });
    }
  }
}
