import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { SessionContext } from '../context.ts';
import { isWithin } from '../footprint.ts';

/** A file of the session's project, with the folder to ask about it from: its worktree's. */
export function projectFile({ cwd }: SessionContext, typed: string) {
  const path = resolve(cwd, typed);
  if (!isWithin(path, cwd) || path === cwd) return undefined;
  let folder = dirname(path);
  while (folder !== cwd && !existsSync(join(folder, '.git'))) folder = dirname(folder);
  return { path, folder };
}

/** Whether the code map has a grammar for a file, without loading the map to ask. */
export const isCode = (path: string): boolean =>
  /\.(?:[cm]?[jt]sx?|py|go|rs|java|cs|[ch](?:pp)?|cc|rb|php|kts?|swift|sh)$/i.test(path);
