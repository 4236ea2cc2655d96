import { readFileSync, statSync } from 'node:fs';
import { callersStashFolder } from '@tf/claude-code/stashes';
import { filesIn, ownStashFolder, stashIdIn } from '@tf/engine';
import { ADAPTERS } from './adapters.ts';

const START_CHARS = 70;
const HIT_CHARS = 200;
const MAX_HITS = 100;

interface Stashed {
  id: string;
  at: number;
  lines(): string[];
}

/** An agent gets its own session's. A person gets the latest session's here, and what `exec` cut. */
function foldersOf(session: string | undefined): string[] {
  const own = callersStashFolder();
  if (own && !session) return [own];
  const found = ADAPTERS.flatMap((adapter) => adapter.sessionStash(process.cwd(), session) ?? []);
  if (!session) return [...found, ownStashFolder()];
  if (found.length === 0) throw new Error(`No session has an id that starts with "${session}".`);
  return found;
}

/** The newest first. */
function stashedIn(session: string | undefined): Stashed[] {
  const files = foldersOf(session).flatMap((folder) => filesIn(folder, 'tf-*.txt'));
  const entries = files.map((file) => ({
    id: stashIdIn(file) ?? '',
    at: statSync(file).mtimeMs,
    lines: () => readFileSync(file, 'utf8').replace(/\n$/, '').split('\n'),
  }));
  return entries.sort((a, b) => b.at - a.at);
}

/** Tool output may hold escape codes, which must not act on the reader's terminal. */
const printable = (line: string, chars: number): string =>
  line.slice(0, chars).replace(/\p{Cc}/gu, ' ');

export function listStash(session?: string) {
  const entries = stashedIn(session).map(({ id, at, lines }) => {
    const all = lines();
    const start = printable(all.find((line) => line.trim() !== '')?.trim() ?? '', START_CHARS);
    return { id, at: new Date(at).toISOString(), lines: all.length, start };
  });
  return { entries };
}

export function searchStash(pattern: RegExp, session?: string) {
  const results: { id: string; line: number; text: string }[] = [];
  let total = 0;
  for (const { id, lines } of stashedIn(session)) {
    for (const [index, line] of lines().entries()) {
      const at = line.search(pattern);
      if (at < 0 || ++total > MAX_HITS) continue;
      const near = line.length > HIT_CHARS ? line.slice(Math.max(0, at - HIT_CHARS / 4)) : line;
      results.push({ id, line: index + 1, text: printable(near, HIT_CHARS) });
    }
  }
  return { results, total };
}
