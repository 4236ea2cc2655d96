import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { makePrivateFolder } from '@tf/store';
import type { Checkout } from './checkout.ts';
import { insidePath, readBytes, walk } from './files.ts';

/** Every file is given this time, so any later write shows, however soon it comes. */
const UNTOUCHED = new Date('2001-01-01T00:00:00Z');

export const removeFolder = (folder: string): void =>
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });

/** A private copy of the project, for one worker at a time. Nothing done in it reaches the user's files. */
export class Workspace {
  readonly folder: string;
  readonly #stale: Set<string>;
  readonly #files = new Set<string>();
  readonly #links = new Set<string>();

  constructor(
    folder: string,
    private readonly checkout: Checkout,
    paths: Iterable<string>,
    private readonly admits: (path: string, bytes: number) => boolean,
  ) {
    makePrivateFolder(folder);
    this.folder = realpathSync.native(folder);
    this.#stale = new Set(paths);
  }

  /** Marks files to be copied again. */
  expire(paths: Iterable<string>): void {
    for (const path of paths) this.#stale.add(path);
  }

  /** Brings the copy up to date, and lays some files over it. */
  refresh(overlay: Iterable<[path: string, content: Buffer | string]>): void {
    for (const path of this.#stale) this.#remove(path);
    for (const path of this.#stale) this.#copy(path);
    this.#stale.clear();
    for (const [path, content] of overlay) {
      this.#remove(path);
      this.#place(path, (file) => writeFileSync(file, content));
      this.#stale.add(path);
    }
  }

  /** The files that were written, added or removed since the last refresh. The next one undoes them. */
  touched(): string[] {
    const missing = new Set(this.#files);
    const touched: string[] = [];
    for (const path of walk(this.folder)) {
      const stats = lstatSync(`${this.folder}/${path}`);
      const isKnown = missing.delete(path);
      const isIntact = stats.isSymbolicLink()
        ? this.#links.has(path)
        : isKnown && stats.mtimeMs === UNTOUCHED.getTime();
      if (!isIntact) touched.push(path);
    }
    const all = [...touched, ...missing];
    this.expire(all);
    return all;
  }

  read(path: string): Buffer | undefined {
    const file = join(this.folder, path);
    return existsSync(file) && lstatSync(file).isFile() ? readBytes(file) : undefined;
  }

  #remove(path: string): void {
    this.#files.delete(path);
    this.#links.delete(path);
    const file = join(this.folder, path);
    if (existsSync(dirname(file)) && statSync(dirname(file)).isDirectory()) removeFolder(file);
  }

  #copy(path: string): void {
    const source = this.checkout.source(path);
    if (source === undefined || !existsSync(source)) return;
    const stats = lstatSync(source);
    if (!this.admits(path, stats.size)) return;
    if (stats.isSymbolicLink()) this.#link(path, realpathSync.native(source));
    else if (stats.isFile()) {
      this.#place(path, (file) => copyFileSync(source, file, constants.COPYFILE_FICLONE));
    }
  }

  /** A link is pointed into the copy. One that leaves the project would be a way out, and is dropped. */
  #link(path: string, target: string): void {
    const inside = insidePath(this.checkout.root, target);
    if (!inside) return;
    const file = join(this.folder, path);
    mkdirSync(dirname(file), { recursive: true });
    symlinkSync(relative(dirname(file), join(this.folder, inside)) || '.', file);
    this.#links.add(path);
  }

  #place(path: string, write: (file: string) => void): void {
    const file = join(this.folder, path);
    mkdirSync(dirname(file), { recursive: true });
    write(file);
    utimesSync(file, UNTOUCHED, UNTOUCHED);
    this.#files.add(path);
  }
}
