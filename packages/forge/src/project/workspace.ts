import {
  constants,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  type Stats,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Checkout } from './checkout.ts';
import { errorCode, insidePath, readBytes, walk } from './files.ts';

/** Every file is given this time, so any later write shows, however soon it comes. */
const UNTOUCHED_S = 1e9;

/** Below this size, reading and writing a file is quicker than asking the system to copy it. */
const SMALL_BYTES = 256 * 1024;

/** A file that has just gone or is not ours to read, or a link where making one needs a privilege. */
const OUT_OF_REACH = ['ENOENT', 'EACCES', 'EPERM'];

export function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  } catch (error) {
    // It cannot be there: something on its way is a file.
    if (errorCode(error) !== 'ENOTDIR') throw error;
  }
}

const stampOf = ({ ino, size, ctimeMs }: Stats): string => `${ino} ${size} ${ctimeMs}`;

/** A private copy of the project, for one worker at a time. Nothing done in it reaches the user's files. */
export class Workspace {
  readonly folder: string;
  readonly #stale: Set<string>;
  /** What is in the copy. A file that is as it was copied has the stamp of its source. */
  readonly #entries = new Map<string, string | undefined>();
  readonly #links = new Set<string>();

  constructor(
    folder: string,
    private readonly checkout: Checkout,
    paths: Iterable<string>,
    private readonly admits: (path: string, bytes: number) => boolean,
  ) {
    mkdirSync(folder);
    this.folder = realpathSync.native(folder);
    this.#stale = new Set(paths);
  }

  /** Marks files that may have changed in the project. */
  expire(paths: Iterable<string>): void {
    for (const path of paths) this.#stale.add(path);
  }

  /** Brings the copy up to date, and lays some files over it. */
  refresh(overlay: Iterable<[path: string, content: Buffer | string]>): void {
    for (const path of this.#stale) if (!this.#entries.get(path)) this.#remove(path);
    for (const path of this.#stale) {
      try {
        this.#copy(path);
      } catch (error) {
        if (!OUT_OF_REACH.includes(errorCode(error))) throw error;
      }
    }
    this.#stale.clear();
    for (const [path, content] of overlay) {
      const mode = this.#entries.has(path) ? lstatSync(join(this.folder, path)).mode : undefined;
      this.#place(path, undefined, (file) => writeFileSync(file, content, { mode }));
      this.#stale.add(path);
    }
  }

  /** The files that were written, added or removed since the last refresh. The next one undoes them. */
  touched(): string[] {
    const present = [...walk(this.folder)];
    const touched = present.filter((path) => {
      if (!this.#entries.has(path)) return true;
      const stats = lstatSync(`${this.folder}/${path}`);
      return stats.isSymbolicLink() ? !this.#links.has(path) : stats.mtimeMs !== UNTOUCHED_S * 1000;
    });
    for (const path of touched) this.#entries.set(path, undefined);
    if (this.#entries.size > present.length) {
      const found = new Set(present);
      touched.push(...[...this.#entries.keys()].filter((path) => !found.has(path)));
      for (const path of touched) this.#entries.set(path, undefined);
    }
    this.expire(touched);
    return touched;
  }

  read(path: string): Buffer | undefined {
    const file = join(this.folder, path);
    return existsSync(file) && lstatSync(file).isFile() ? readBytes(file) : undefined;
  }

  #remove(path: string): void {
    this.#links.delete(path);
    if (this.#entries.delete(path)) remove(join(this.folder, path));
  }

  #copy(path: string): void {
    const source = this.checkout.source(path) ?? '';
    const stats = existsSync(source) ? lstatSync(source) : undefined;
    if (stats && this.#entries.get(path) === stampOf(stats)) return;
    this.#remove(path);
    if (!stats || !this.admits(path, stats.size)) return;
    if (stats.isSymbolicLink()) this.#link(path, realpathSync.native(source));
    else if (stats.isFile()) {
      this.#place(path, stampOf(stats), (file) =>
        stats.size < SMALL_BYTES
          ? writeFileSync(file, readFileSync(source), { mode: stats.mode })
          : copyFileSync(source, file, constants.COPYFILE_FICLONE),
      );
    }
  }

  /** A link is pointed into the copy. One that leaves the project would be a way out, and is dropped. */
  #link(path: string, target: string): void {
    const inside = insidePath(this.checkout.root, target);
    if (!inside) return;
    const file = join(this.folder, path);
    mkdirSync(dirname(file), { recursive: true });
    symlinkSync(relative(dirname(file), join(this.folder, inside)) || '.', file);
    this.#entries.set(path, undefined);
    this.#links.add(path);
  }

  #place(path: string, stamp: string | undefined, write: (file: string) => void): void {
    const file = join(this.folder, path);
    this.#links.delete(path);
    // A worker may have left an empty folder where the file goes.
    if (this.#entries.has(path) || existsSync(file)) remove(file);
    mkdirSync(dirname(file), { recursive: true });
    write(file);
    utimesSync(file, UNTOUCHED_S, UNTOUCHED_S);
    this.#entries.set(path, stamp);
  }
}
