import { createReadStream, existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { findLogs, rootsOf } from './charges/find-logs.ts';

const HEAD_BYTES = 32 * 1024;

/** A file of side calls holds no conversation, and a folder that cannot be listed gives none. */
function filesAt(path: string): string[] {
  if (!existsSync(path)) throw new Error(`${path} does not exist.`);
  return findLogs(rootsOf(path), () => {}).filter((file) => !file.endsWith('.record'));
}

/** The first time that a file's opening bytes mention. Copying a file changes its own times. */
async function startOf(file: string): Promise<string> {
  const head = await text(createReadStream(file, { end: HEAD_BYTES })).catch(() => '');
  return /"timestamp":\s*"([^"]+)"/.exec(head)?.[1] ?? '';
}

/**
 * The transcripts at or below some paths, oldest first. Subagents' own files come before all
 * others, since their parents may hold partial copies of them.
 */
export async function findTranscripts(paths: readonly string[]): Promise<string[]> {
  const keyed: [key: string, file: string][] = [];
  for (const file of new Set(paths.flatMap((path) => filesAt(resolve(path))))) {
    const order = basename(file).startsWith('agent-') ? '0' : `1${await startOf(file)}`;
    keyed.push([order + file, file]);
  }
  return keyed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([, file]) => file);
}
