import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';

export const toPosix = (path: string): string => (sep === '/' ? path : path.replaceAll(sep, '/'));

/** A path from a folder, with forward slashes. Undefined if it lies outside. No link is followed. */
export function pathInside(folder: string, path: string): string | undefined {
  const steps = relative(folder, resolve(folder, path));
  const isOutside = steps === '..' || steps.startsWith(`..${sep}`) || isAbsolute(steps);
  return isOutside ? undefined : toPosix(steps);
}

/** A folder and each one above it, the root last. */
export const foldersUp = (folder: string): string[] =>
  folder === dirname(folder) ? [folder] : [folder, ...foldersUp(dirname(folder))];
