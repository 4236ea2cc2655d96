import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathInside, writeUserFile } from '@tf/store';

export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

export const hashOf = (content: string | Buffer | undefined): string =>
  content === undefined ? 'none' : createHash('sha256').update(content).digest('hex').slice(0, 32);

export const isSame = (a: Buffer | undefined, b: Buffer | undefined): boolean =>
  a && b ? a.equals(b) : a === b;

/** Undefined if there is no such file. */
export function readBytes(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes(errorCode(error))) return undefined;
    throw error;
  }
}

/** Writes a file whole or not at all, and keeps its mode. */
export function writeBytes(file: string, content: Buffer, isDurable = true): void {
  writeUserFile(file, content, { isDurable });
}

/** A file's path from `root` with forward slashes, or undefined if it lies outside. */
export function insidePath(root: string, file: string): string | undefined {
  const path = pathInside(root, file);
  return path === '' ? '.' : path;
}

/** Every file and link under `root`, as a path from it. Links are not followed. */
export function* walk(
  root: string,
  skips: (path: string) => boolean = () => false,
): Generator<string> {
  const folders = [''];
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
    for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      if (skips(path)) continue;
      if (entry.isDirectory()) folders.push(`${path}/`);
      else yield path;
    }
  }
}
