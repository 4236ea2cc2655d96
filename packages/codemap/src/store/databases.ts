import { readdirSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { readText, writePrivate } from '@tf/store';
import { assets } from '../assets.ts';
import { ifReadable } from '../files/text.ts';
import { hashOf } from './job.ts';

/** A file beside each database names its project, so that clearing up need open none of them. */
const ROOT_SUFFIX = '-root';
/** The folder may hold files of the user's too. */
const ROOT_FILE = /-[\w-]{16}\.[^.]+\.db-root$/;

/** How the files of the map of some real paths are named, whatever their version. */
function stemOf(roots: readonly string[]): string {
  const name = basename(roots[0] ?? '')
    .replace(/[^\w-]/g, '_')
    .slice(0, 40);
  return `${name}-${hashOf(roots.join('\n')).slice(0, 16)}`;
}

export const databaseFile = (folder: string, roots: readonly string[]): string =>
  join(resolve(folder), `${stemOf(roots)}.${assets().version()}.db`);

const filesOf = (folder: string): string[] =>
  (ifReadable(() => readdirSync(folder)) ?? []).map((name) => join(folder, name));

/** Notes whose a new database is, and removes what other releases indexed of the same roots. */
export function settle(database: string, root: string): void {
  writePrivate(database + ROOT_SUFFIX, root);
  const own = basename(database);
  const stem = own.slice(0, own.indexOf('.') + 1);
  for (const file of filesOf(dirname(database)))
    if (basename(file).startsWith(stem) && !basename(file).startsWith(own))
      ifReadable(() => rmSync(file, { force: true }));
}

/** The files in a folder of databases that belong to some projects, each known by its first root. */
export function indexFiles(
  folder: string,
  isWanted: (root: string, files: string[]) => boolean,
): string[] {
  const all = filesOf(folder);
  return all
    .filter((file) => ROOT_FILE.test(file))
    .flatMap((rootFile) => {
      const files = all.filter((file) => file.startsWith(rootFile.slice(0, -ROOT_SUFFIX.length)));
      return isWanted(readText(rootFile) ?? '', files) ? files : [];
    });
}
