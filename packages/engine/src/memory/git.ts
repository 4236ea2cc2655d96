import { lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { gitAnswer } from '@tf/git';
import { digest } from '../stash.ts';

/** What git prints, or undefined outside a repository, without git, or if it takes too long. */
const git = (cwd: string, ...args: string[]) => gitAnswer(cwd, args, { timeoutMs: 2000 });

/** The commits made after a time, newest first. */
export function commitsSince(worktree: string, at: number): string[] | undefined {
  const since = new Date(Math.floor(at / 1000 + 1) * 1000).toISOString();
  return git(worktree, 'log', `--since=${since}`, '--format=%h %s')?.split('\n').filter(Boolean);
}

/** A digest that changes with the commit, the branch, and every file that git does not ignore. */
export function treeDigest(worktree: string): string | undefined {
  const status = git(
    worktree,
    'status',
    '--porcelain=v2',
    '--branch',
    '--no-renames',
    '-uall',
    '-z',
  );
  if (status === undefined) return undefined;
  const stamps = [...status.matchAll(/(?:^|\0)(?:\? |1 (?:\S+ ){7}|u (?:\S+ ){9})([^\0]+)/g)].map(
    ([, path = '']) => lstatSync(join(worktree, path), { throwIfNoEntry: false }),
  );
  // A changed submodule does not show what changed in it.
  if (stamps.some((stats) => stats?.isDirectory())) return undefined;
  return digest(
    [worktree, status, ...stamps.map((stats) => `${stats?.size} ${stats?.ctimeMs}`)].join(),
  );
}

export const worktreesOf = (worktree: string): string[] =>
  [...(git(worktree, 'worktree', 'list', '--porcelain') ?? '').matchAll(/^worktree (.+)$/gm)].map(
    ([, path = '']) => resolve(path),
  );
