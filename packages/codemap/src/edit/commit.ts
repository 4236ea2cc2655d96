import { accessSync, constants, existsSync, rmSync } from 'node:fs';
import { readText, type StagedFile, stageUserFile } from '@tf/store';
import { EditError } from './types.ts';

/** One file's change. Null stands for no file. */
export interface Change {
  file: string;
  path: string;
  before: string | null;
  after: string | null;
}

export const textAt = (path: string): string | null => readText(path) ?? null;

const stage = (path: string, text: string | null): StagedFile =>
  text === null
    ? { commit: () => rmSync(path, { force: true }), discard() {} }
    : stageUserFile(path, text);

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

/** Writes every file or none. All are readied first, so that a full disk stops it before any changes. */
export function commit(changes: readonly Change[]): void {
  const staged: StagedFile[] = [];
  let done = 0;
  try {
    for (const { path, after } of changes) staged.push(stage(path, after));
    for (; done < staged.length; done++) staged[done]?.commit();
  } catch (cause) {
    for (const file of staged) file.discard();
    for (const { path, before } of changes.slice(0, done)) stage(path, before).commit();
    const { message } = cause as Error;
    const { file } = changes[staged.length < changes.length ? staged.length : done] ?? {};
    const isExplained = (cause as Error).cause !== undefined;
    throw new EditError(isExplained ? message : `${file} could not be written: ${message}.`, {
      cause,
    });
  }
}
