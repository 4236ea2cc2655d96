import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { toPosix } from '@tf/store';

/** The repository or worktree that holds a folder. A home that is a repository is not a project. */
export function projectRoot(cwd: string): string {
  const home = existsSync(homedir()) ? realpathSync(homedir()) : undefined;
  for (let folder = cwd; folder !== home && folder !== dirname(folder); folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder;
  }
  return cwd;
}

/**
 * Answers give paths from the root, and people type them from where they are. So a target that
 * starts with a path of the current folder means that one, and any other is left to the map.
 */
export function fromFolder(cwd: string, root: string, target: string): string {
  if (cwd === root || isAbsolute(target)) return target;
  const [path = ''] = target.split(/[#:]/, 1);
  const isPath = path !== target || /[./\\]/.test(path);
  const isHere = /^\.\.?(?:[/\\]|$)/.test(path) || (isPath && existsSync(resolve(cwd, path)));
  return path && isHere ? resolve(cwd, path) + target.slice(path.length) : target;
}

export const pathFrom = (folder: string, path: string): string => toPosix(relative(folder, path));
