import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

export const OWNER_ONLY = 0o600;

export function makePrivateFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** A file's text, or undefined if there is no such file. */
export function readText(file: string): string | undefined {
  try {
    return readFileSync(file, 'utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}

/** Writes one of tforge's own files, whole or not at all. Hooks call this, so it does not sync. */
export function writePrivate(file: string, text: string): void {
  makePrivateFolder(dirname(file));
  writeFileAtomic.sync(file, text, { mode: OWNER_ONLY, fsync: false });
}

/** Replaces a user's file durably, through any symlink and keeping its mode. */
export function writeUserFile(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, text);
}

export function appendPrivate(file: string, line: string): void {
  makePrivateFolder(dirname(file));
  appendFileSync(file, `${line}\n`, { mode: OWNER_ONLY });
}
