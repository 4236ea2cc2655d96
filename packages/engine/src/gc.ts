import { lstatSync, readdirSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { folders } from '@tf/store';
import { globSync } from 'tinyglobby';
import type { Config } from './config/schema.ts';

const DAY = 86_400_000;

export const filesIn = (cwd: string, pattern: string): string[] =>
  globSync(pattern, { cwd, absolute: true, dot: true });

/** The moment before which something is that many days old. */
export const daysAgo = (days: number): number => Date.now() - days * DAY;

/** Another process may remove a file at any moment. */
const statOf = (file: string) => statSync(file, { throwIfNoEntry: false });

export const olderThan = (files: string[], days: number): string[] =>
  files.filter((file) => (statOf(file)?.mtimeMs ?? Date.now()) < daysAgo(days));

const hex = (digits: number): string => '[0-9a-f]'.repeat(digits);
const DATE = '20[0-9][0-9]-[01][0-9]-[0-3][0-9]';
const PROJECT = `projects/${hex(10)}`;
const MEMORY = `memory/*-${hex(10)}`;
const DAMAGED = ['usage.db.damaged-*', 'memory/sessions.db.damaged-*'];
/** What a forge run's folder holds: each lane's copies, and the files beside them. */
const IN_A_RUN = /^(?:\d{1,3}|check-\d+|\d{1,3}-\D.*)$/;

/**
 * How long each kind of file in the data folder is kept after its last change. `TFORGE_HOME` may
 * name a folder that holds other things too, so each pattern fits only what tforge names.
 */
const lifetimes = ({ keepDays, historyDays }: Config): [days: number, patterns: string[]][] => [
  [1, ['', '*/', `${PROJECT}/**/`, `${MEMORY}/**/`].map((at) => `${at}tf-{draft,lock}-*.tmp`)],
  [
    keepDays,
    [
      `stash/tf-${hex(10)}.txt`,
      `${PROJECT}/{edits/*.json,images/*,seen.json,failures.json}`,
      'compiled/*.tf-code',
      `{distill,extract}/${DATE}.json{,l}`,
      ...DAMAGED,
    ],
  ],
  // A day's file names what was stashed until its end.
  [keepDays + 1, [`stash-origins/${DATE}.jsonl`]],
  [
    historyDays,
    [
      `{ledger,limits}/${DATE}.jsonl`,
      `{habits,notices}/${hex(10)}.json{,l}`,
      `backups/${DATE}-${hex(8)}-*`,
      `${MEMORY}/{briefs,handoffs,visits,answers}/*.json`,
    ],
  ],
];

const ownPaths = (patterns: string[], onlyDirectories = false): string[] =>
  globSync(patterns, {
    cwd: folders().data,
    absolute: true,
    expandDirectories: false,
    followSymbolicLinks: false,
    onlyDirectories,
  }).map((path) => resolve(path));

/** The databases of all projects that were set aside for a rebuild. */
export const damagedDatabases = (): string[] => ownPaths(DAMAGED);

/** tforge's own files that have outlived their use, and the copies that killed forge runs left. */
export function expiredFiles(config: Config): string[] {
  // A date, such as 20240101, fits the pattern too.
  const isRun = (folder: string) => readdirSync(folder).every((name) => IN_A_RUN.test(name));
  return [
    ...lifetimes(config).flatMap(([days, patterns]) => olderThan(ownPaths(patterns), days)),
    ...olderThan(ownPaths([`forge/${hex(8)}`], true), config.keepDays).filter(isRun),
  ];
}

/** Inside the data folder only: any other is a host's. A link to a folder is the user's. */
function removeIfEmpty(folder: string): void {
  const isOwn =
    folder.startsWith(folders().data + sep) &&
    lstatSync(folder, { throwIfNoEntry: false })?.isDirectory();
  if (!isOwn || readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  removeIfEmpty(dirname(folder));
}

/** Returns the bytes that the files held. */
export function removeFiles(files: readonly string[], isDryRun = false): number {
  const bytes = files.reduce((sum, file) => sum + (statOf(file)?.size ?? 0), 0);
  if (isDryRun) return bytes;
  for (const file of files) rmSync(file, { force: true, recursive: true });
  for (const folder of new Set(files.map((file) => dirname(file)))) removeIfEmpty(folder);
  return bytes;
}
