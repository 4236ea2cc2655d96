import { existsSync, readdirSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { folders } from '@tf/store';
import { globSync } from 'tinyglobby';
import type { Config } from './config/schema.ts';

const DAY = 86_400_000;

export const filesIn = (cwd: string, pattern: string | string[]): string[] =>
  globSync(pattern, { cwd, absolute: true, dot: true });

/** The moment before which something is that many days old. */
export const daysAgo = (days: number): number => Date.now() - days * DAY;

/** Another process may remove a file at any moment. */
const statOf = (file: string) => statSync(file, { throwIfNoEntry: false });

export const olderThan = (files: string[], days: number): string[] =>
  files.filter((file) => (statOf(file)?.mtimeMs ?? Date.now()) < daysAgo(days));

/** How long each kind of file in the data folder is kept after its last change. Notes are not here. */
const lifetimes = ({ keepDays, historyDays }: Config): [days: number, patterns: string[]][] => [
  [1, ['**/tf-{draft,lock}-*.tmp', 'compiled/*.+([0-9])']],
  [
    keepDays,
    [
      'stash/tf-*',
      'projects/**',
      'compiled/*',
      '{distill,extract}/*',
      '*.db.damaged-*',
      'memory/*.db.damaged-*',
    ],
  ],
  // A day's file names what was stashed until its end.
  [keepDays + 1, ['stash-origins/*']],
  [
    historyDays,
    [
      '{ledger,limits,notices}/*.jsonl',
      'habits/*.json',
      'backups/*',
      'memory/*/{briefs,handoffs,visits,answers}/*.json',
    ],
  ],
];

/** tforge's own files that have outlived their use. */
export const expiredFiles = (config: Config): string[] =>
  lifetimes(config).flatMap(([days, patterns]) =>
    olderThan(filesIn(folders().data, patterns), days),
  );

/** Inside the data folder only: any other is a host's. */
function removeIfEmpty(folder: string): void {
  const isOwn = folder.startsWith(folders().data + sep) && existsSync(folder);
  if (!isOwn || readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  removeIfEmpty(dirname(folder));
}

/** Returns the bytes that the files held. */
export function removeFiles(files: readonly string[], isDryRun = false): number {
  const bytes = files.reduce((sum, file) => sum + (statOf(file)?.size ?? 0), 0);
  if (isDryRun) return bytes;
  for (const file of files) rmSync(file, { force: true });
  for (const folder of new Set(files.map((file) => dirname(file)))) removeIfEmpty(folder);
  return bytes;
}
