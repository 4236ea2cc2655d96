import { createHash } from 'node:crypto';
import { basename } from 'node:path';

/** A project on disk. The browser names it by its id, and never by a path. */
export interface Folder {
  id: string;
  name: string;
  root: string;
}

export const idOf = (path: string): string =>
  createHash('sha256').update(path).digest('hex').slice(0, 12);

export const folderAt = (root: string): Folder => ({
  id: idOf(root),
  name: basename(root) || root,
  root,
});
