import { lstatSync, readdirSync, type Stats, statSync } from 'node:fs';
import { sep } from 'node:path';
import { CodeMapError } from '../errors.ts';
import { languageOf } from '../languages/index.ts';
import { IGNORE_FILES, type Ignores, outerIgnoreFiles, outerIgnores } from './ignores.ts';
import { isWorktree, OUTPUT_MARKS, type Policy, VERSION_CONTROL } from './policy.ts';
import type { Roots } from './roots.ts';
import { ifReadable } from './text.ts';
import { Watcher } from './watcher.ts';

export interface FileState {
  bytes: number;
  /** Differs whenever the content may. */
  stamp: number;
}

/** No query has read such a file yet, so there is nothing that its stamp could show to be stale. */
const UNMEASURED: FileState = { bytes: -1, stamp: 0 };

export type Files = ReadonlyMap<string, FileState>;

/** What is mapped of a folder's entries. It holds while the folder and its ignore files do. */
export interface Listing {
  stamp: number;
  /** The folder's own ignore files, and the sum of the stamps of all that bear on it. */
  ignoreFiles: string[];
  ignoresStamp: number;
  files: string[];
  folders: string[];
}

interface Folder {
  path: string;
  /** Its name in the map, and its path from its own root. Each is empty or ends in a slash. */
  prefix: string;
  fromRoot: string;
  /** Made only if the folder must be listed. */
  outerIgnores: () => Ignores;
  outerStamp: number;
  /** Nothing happened in the folder around it, so it was neither replaced nor newly ignored. */
  isInQuietFolder?: boolean;
}

const CLOCK_TICK_MS = 25;
/** FAT counts in steps of two seconds. */
const COARSE_TICK_MS = 2000;

/** A write in the same clock tick would leave the times as they are, so a fresh stamp never recurs. */
function stampOf(stats: Stats | undefined): number {
  if (!stats) return 0;
  const { mtimeMs, ctimeMs, size, ino } = stats;
  const tick = ctimeMs % 1000 === 0 ? COARSE_TICK_MS : CLOCK_TICK_MS;
  if (Math.abs(Date.now() - ctimeMs) < tick) return -Math.ceil(Math.random() * 2 ** 32);
  return Math.round((mtimeMs + ctimeMs) * 100) + size + (ino % 2 ** 32);
}

const IF_THERE = { throwIfNoEntry: false } as const;
const statOf = (path: string) => ifReadable(() => lstatSync(path, IF_THERE));
const targetStamp = (path: string) => stampOf(ifReadable(() => statSync(path, IF_THERE)));

function agree<Value>(
  a: ReadonlyMap<string, Value>,
  b: ReadonlyMap<string, Value>,
  isSame: (a: Value, b: Value | undefined) => boolean,
): boolean {
  let isAgreed = a.size === b.size;
  a.forEach((value, key) => {
    isAgreed &&= isSame(value, b.get(key));
  });
  return isAgreed;
}

function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

/** Finds the project's files. It follows no link, so it can neither loop nor leave the project. */
export class Scanner {
  /** By folder. Another process's listings, made under the same globs, save listing them again. */
  listings: ReadonlyMap<string, Listing> = new Map();
  readonly #roots: Roots;
  readonly #policy: Policy;
  readonly #maxFiles: number;
  readonly #watcher: Watcher;
  #files: Files | undefined;
  /** Empty until the first scan is done. */
  #outerStamps = '';

  constructor(roots: Roots, policy: Policy, maxFiles: number, watch: boolean) {
    this.#roots = roots;
    this.#policy = policy;
    this.#maxFiles = maxFiles;
    this.#watcher = new Watcher(watch);
  }

  /** Gives the very same map as before if nothing changed. */
  async scan(): Promise<Files> {
    const changed = await this.#watcher.take();
    const before = this.#files;
    const tops = this.#roots.all.map((path) => this.#top(path));
    const outerStamps = tops
      .map(({ path, outerStamp }) => `${statOf(path)?.ino} ${outerStamp}`)
      .join();
    if (before && changed?.size === 0 && outerStamps === this.#outerStamps) return before;

    // If the walk throws, the events just taken are lost, so the next scan must trust nothing.
    this.#files = undefined;
    const files = this.#walk(tops, before, changed);
    this.#files = before && agree(files, before, (a, b) => a.stamp === b?.stamp) ? before : files;
    this.#outerStamps = outerStamps;
    return this.#files;
  }

  close(): void {
    this.#watcher.close();
  }

  #top(path: string): Folder {
    const name = this.#roots.nameOf(path);
    return {
      path,
      prefix: name && `${name}/`,
      fromRoot: '',
      outerIgnores: once(() => outerIgnores(path)),
      outerStamp: outerIgnoreFiles(path).reduce((sum, file) => sum + targetStamp(file.path), 0),
    };
  }

  #walk(
    tops: readonly Folder[],
    before: Files | undefined,
    changed: ReadonlySet<string> | undefined,
  ): Files {
    const files = new Map<string, FileState>();
    const listings = new Map<string, Listing>();
    const pending = tops.toReversed();
    for (let folder = pending.pop(); folder; folder = pending.pop()) {
      const { path, prefix, fromRoot, outerIgnores } = folder;
      const isSilent = changed?.has(path) === false && before;
      const quiet =
        isSilent && (folder.isInQuietFolder ? this.listings.get(path) : this.#stillValid(folder));
      if (!quiet) this.#watcher.add(path);
      const listing = quiet || this.#stillValid(folder) || this.#list(folder);
      listings.set(path, listing);

      for (const name of listing.files) {
        const file = prefix + name;
        const state = quiet ? before?.get(file) : this.#stateOf(path + sep + name, name);
        if (state) files.set(file, state);
      }
      if (files.size > this.#maxFiles || listings.size > this.#maxFiles) throw this.#tooMany();
      if (listing.folders.length === 0) continue;
      const ignores = once(() =>
        outerIgnores().with(path, (name) => listing.ignoreFiles.includes(name)),
      );
      for (const name of listing.folders.toReversed()) {
        const inner = path + sep + name;
        if (tops.length > 1 && this.#roots.all.includes(inner)) continue;
        pending.push({
          path: inner,
          prefix: `${prefix}${name}/`,
          fromRoot: `${fromRoot}${name}/`,
          outerIgnores: once(() => ignores().into(name)),
          outerStamp: listing.ignoresStamp,
          isInQuietFolder: Boolean(quiet),
        });
      }
    }
    if (!agree(listings, this.listings, Object.is)) this.listings = listings;
    this.#watcher.keepOnly((path) => listings.has(path));
    return files;
  }

  #stateOf(path: string, name: string): FileState | undefined {
    if (this.#policy.isDenied(path)) return undefined;
    if (this.#outerStamps === '' && languageOf(name) === 'text') return UNMEASURED;
    const stats = statOf(path);
    return stats?.isFile() ? { bytes: stats.size, stamp: stampOf(stats) } : undefined;
  }

  #ignoresStamp({ path, outerStamp }: Folder, ignoreFiles: readonly string[]): number {
    return ignoreFiles.reduce((sum, name) => sum + targetStamp(path + sep + name), outerStamp);
  }

  #stillValid(folder: Folder): Listing | undefined {
    const known = this.listings.get(folder.path);
    const isValid =
      known?.stamp === stampOf(statOf(folder.path)) &&
      known.ignoresStamp === this.#ignoresStamp(folder, known.ignoreFiles);
    return isValid ? known : undefined;
  }

  #list(folder: Folder): Listing {
    const { path, fromRoot } = folder;
    const stamp = stampOf(statOf(path));
    const entries = ifReadable(() => readdirSync(path, { withFileTypes: true })) ?? [];
    const names = entries.filter((entry) => entry.isFile()).map(({ name }) => name);
    const ignoreFiles = IGNORE_FILES.filter((name) => names.includes(name));
    const listing = { stamp, ignoreFiles, ignoresStamp: this.#ignoresStamp(folder, ignoreFiles) };
    const isTop = fromRoot === '';
    const isForeign =
      OUTPUT_MARKS.some((mark) => names.includes(mark)) ||
      (names.includes('.git') && isWorktree(path));
    if (isForeign && !isTop) return { ...listing, files: [], folders: [] };

    const policy = this.#policy;
    const ignores = folder.outerIgnores().with(path, (name) => ignoreFiles.includes(name));
    const isFile = (name: string) =>
      !VERSION_CONTROL.has(name) && !ignores.ignores(name) && policy.admitsFile(fromRoot + name);
    const isFolder = (name: string) =>
      policy.admitsFolder(name, fromRoot + name) &&
      !ignores.ignores(`${name}/`) &&
      !policy.isOutput(path, name, names, isTop);
    const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
    return {
      ...listing,
      files: names.filter(isFile).sort(),
      folders: folders.filter(isFolder).sort(),
    };
  }

  #tooMany(): CodeMapError {
    return new CodeMapError(
      'too-many-files',
      `${this.#roots.first} has more than ${this.#maxFiles} files. Map a folder inside it, exclude some, or raise the limit.`,
    );
  }
}
