import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { SessionIndex } from '@tf/memory';
import { dayFiles, dropJsonLines } from '@tf/store';
import { logFolders, opencodeDatabase } from '@tf/transcripts/sessions';
import { habitsFile } from '../habits.ts';
import { type LedgerLine, ledgerFolder } from '../ledger.ts';
import { noticesFile } from '../usage/notices.ts';
import { sessionIndex, using } from './databases.ts';
import { worktreesOf } from './git.ts';
import { placeOf, sessionIndexFile } from './place.ts';

/** What the engine holds for a project. */
export interface Holdings {
  root: string;
  /** The folders that it was worked on in. */
  worktrees: string[];
  /** The hosts' logs of its sessions. They are not tforge's to delete. */
  logs: string[];
  sessionIds: string[];
  /** Files and folders that are the project's alone. */
  paths: string[];
}

const withIndex = <T>(work: (index: SessionIndex) => T): Promise<T> =>
  using({ ...sessionIndex(), canRebuild: false }, work);

/** The project's logs as the index finds them, which the hooks may never have seen. */
export const indexedLogs = (root: string): Promise<string[]> =>
  withIndex((index) => index.logsOf(root, [...logFolders(), opencodeDatabase()]));

export function holdingsOf(cwd: string, moreLogs: readonly string[]): Holdings {
  const { root, worktree, folder, briefs, visits } = placeOf(cwd);
  const sessions = [...briefs.all(), ...visits.all()];
  const folders = [
    root,
    worktree,
    cwd,
    // Anywhere else, git would answer for a repository of dotfiles further up.
    ...(existsSync(join(worktree, '.git')) ? worktreesOf(worktree) : []),
    ...sessions.map((one) => one.worktree),
    ...visits.all().flatMap((one) => one.cwd ?? []),
  ];
  const worktrees = [...new Set(folders)];
  const logs = [...new Set([...moreLogs, ...sessions.flatMap(({ log }) => log || [])])];
  const named = logs.flatMap((log) => /([\da-f-]{36})\.jsonl$/.exec(log)?.[1] ?? []);
  return {
    root,
    worktrees,
    logs,
    sessionIds: [...new Set([...named, ...sessions.map(({ sessionId }) => sessionId)])],
    paths: [folder, ...worktrees.map(habitsFile), ...worktrees.map(noticesFile)].filter((path) =>
      existsSync(path),
    ),
  };
}

export function purgeLedger(sessionIds: readonly string[]): void {
  const ids = new Set(sessionIds);
  for (const file of dayFiles(ledgerFolder()))
    dropJsonLines<LedgerLine>(file, ({ session }) => ids.has(session));
}

export async function expireSessions(before: number): Promise<void> {
  if (existsSync(sessionIndexFile())) await withIndex((index) => index.expire(before));
}

export const purgeSessions = ({ root }: Holdings): Promise<void> =>
  withIndex((index) => index.purge(root));
