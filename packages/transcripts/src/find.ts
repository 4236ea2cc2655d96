import { createReadStream, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { globSync } from 'tinyglobby';

const HEAD_BYTES = 32 * 1024;

const under = (cwd: string, pattern: string): string[] =>
  globSync(pattern, {
    cwd,
    absolute: true,
    dot: true,
    ignore: ['**/node_modules/**', '**/.git/**'],
  }).map((file) => resolve(file));

function filesAt(path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error(`${path} does not exist.`);
  if (stats.isDirectory()) return under(path, '**/{*.jsonl,chats/session-*.json,opencode.db}');
  return [path, ...under(join(path.replace(/\.jsonl$/, ''), 'subagents'), '**/*.jsonl')];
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
