import { lstatSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { pathInside, toPosix } from '@tf/store';
import { unique } from '../collections.ts';
import { CodeMapError } from '../errors.ts';
import { ifReadable } from './text.ts';

const isInside = (folder: string, path: string): boolean => pathInside(folder, path) !== undefined;

const realPath = (path: string) => ifReadable(() => realpathSync.native(path));

function checkedRoot(root: string): string {
  const real = realPath(root);
  if (!real || !statSync(real).isDirectory())
    throw new CodeMapError('bad-root', `${root} is not a folder.`);
  if (dirname(real) === real || isInside(real, realPath(homedir()) ?? homedir()))
    throw new CodeMapError(
      'bad-root',
      `${real} is your home folder or above it, which is too much to map. Run this in a project.`,
    );
  return real;
}

/** Follows the links in as much of the path as exists. A link to nowhere gives nothing. */
function followLinks(path: string): string | undefined {
  const real = realPath(path);
  if (real || dirname(path) === path || ifReadable(() => lstatSync(path))) return real;
  const folder = followLinks(dirname(path));
  return folder && join(folder, basename(path));
}

/** Translates between absolute paths and the map's names, which are relative to the first root. */
export class Roots {
  readonly all: readonly string[];
  readonly first: string;

  constructor(roots: readonly string[]) {
    this.all = unique(roots.map(checkedRoot));
    const [first] = this.all;
    if (!first) throw new CodeMapError('bad-root', 'The code map needs a folder to map.');
    this.first = first;
  }

  nameOf(path: string): string {
    return toPosix(relative(this.first, path));
  }

  pathOf(file: string): string {
    return resolve(this.first, file);
  }

  /** The real path, and the innermost root that holds it. */
  locate(given: string): { path: string; root: string } {
    if (given.includes('\0')) throw new CodeMapError('bad-query', 'A path cannot hold a NUL.');
    const path = followLinks(resolve(this.first, given));
    if (!path) throw new CodeMapError('unknown-file', `${given} is a link that leads nowhere.`);
    const [root] = this.all
      .filter((one) => isInside(one, path))
      .sort((a, b) => b.length - a.length);
    if (!root) throw new CodeMapError('outside', `${given} leads outside the project.`);
    return { path, root };
  }
}
