import { realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { pathInside, readText } from '@tf/store';

export interface Project {
  /** The same for all of a repository's worktrees. */
  root: string;
  worktree: string;
}

function statOf(path: string) {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    // A recorded folder may be out of reach, or have become a file.
    return undefined;
  }
}

const real = (path: string): string => (statOf(path) ? realpathSync.native(path) : path);

/** A linked worktree's `.git` is a file that leads to the main one. A submodule's leads nowhere. */
function rootOfLinked(worktree: string): string {
  const own = /^gitdir: (.+?)\r?$/m.exec(readText(join(worktree, '.git')) ?? '')?.[1];
  const pointer = own && resolve(worktree, own, 'commondir');
  if (!pointer || !statOf(pointer)) return worktree;
  const common = real(resolve(dirname(pointer), readText(pointer)?.trim() ?? ''));
  return basename(common) === '.git' ? dirname(common) : common;
}

/** The repository that a folder is in, or the folder itself. It runs no `git`. */
export function projectOf(cwd: string): Project {
  const start = real(resolve(cwd));
  const home = real(homedir());
  for (let folder = start; folder !== dirname(folder); folder = dirname(folder)) {
    // A repository of dotfiles does not make all that is under it one project.
    if (folder === home) break;
    const git = statOf(join(folder, '.git'));
    if (git) return { root: git.isFile() ? rootOfLinked(folder) : folder, worktree: folder };
  }
  return { root: start, worktree: start };
}

/** As `pathInside`, and a path that reaches the folder through a link is inside too. */
export const pathWithin = (folder: string, path: string): string | undefined =>
  pathInside(folder, path) ?? pathInside(folder, real(resolve(folder, path)));
