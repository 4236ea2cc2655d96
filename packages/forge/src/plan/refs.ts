import { existsSync, lstatSync, realpathSync, type Stats, statSync } from 'node:fs';
import { join, posix, win32 } from 'node:path';
import { insidePath } from '../project/files.ts';
import type { Ref } from './plan.ts';

export class BadRef extends Error {}

/** Turns what a plan says into the one true path of each file, so that no two names hide one file. */
export class Locator {
  readonly #real = new Map<string, string>([['.', '.']]);
  readonly #stats = new Map<string, Stats | undefined>();

  constructor(private readonly root: string) {}

  path(typed: string): string {
    const path = posix.normalize(typed.trim().replaceAll('\\', '/')).replace(/(?<=.)\/$/, '');
    if (win32.isAbsolute(path) || /^(?:[a-z]:(?!\d)|~\/|\.\.(?:\/|$))/i.test(path)) {
      throw new BadRef(`"${typed}" is outside the project. Give a path from its root.`);
    }
    if (/[\0\r\n]/.test(path)) throw new BadRef(`${JSON.stringify(typed)} is not a file name.`);
    if (path.includes('*')) throw new BadRef(`"${typed}" is a pattern. Name each file.`);
    return this.#resolve(path, typed);
  }

  /** Reads `path`, `path:12-40` or `path#Name`. */
  ref(typed: string): Ref {
    const [, ranged, from, to = from] = /^(.+):(\d+)(?:-(\d+))?$/.exec(typed.trim()) ?? [];
    const [, holder, name] = /^(.+\.\w+)#([^/]+)$/.exec(typed.trim()) ?? [];
    if (holder && name && !this.exists(typed)) {
      return { kind: 'symbol', path: this.#file(holder), name };
    }
    if (!ranged) return { kind: 'file', path: this.#file(typed) };
    if (Number(from) < 1 || Number(to) < Number(from)) {
      throw new BadRef(`"${typed}" has a bad range. Lines count from 1, lowest first.`);
    }
    return { kind: 'file', path: this.#file(ranged), lines: [Number(from), Number(to)] };
  }

  exists(path: string): boolean {
    return this.#statsOf(path) !== undefined;
  }

  #file(typed: string): string {
    const path = this.path(typed);
    if (/[\\/]$/.test(typed) || this.#isFolder(path)) {
      throw new BadRef(`"${typed}" is a folder. Name each file.`);
    }
    return path;
  }

  #isFolder(path: string): boolean {
    return this.#statsOf(path)?.isDirectory() ?? false;
  }

  #statsOf(path: string): Stats | undefined {
    if (!this.#stats.has(path)) {
      const file = join(this.root, path);
      this.#stats.set(path, existsSync(file) ? statSync(file) : undefined);
    }
    return this.#stats.get(path);
  }

  #resolve(path: string, typed: string): string {
    const known = this.#real.get(path);
    if (known) return known;
    const parent = this.#resolve(posix.dirname(path), typed);
    if (this.exists(parent) && !this.#isFolder(parent)) {
      throw new BadRef(`"${typed}" cannot exist, because ${parent} is a file.`);
    }
    let real: string | undefined = posix.join(parent, posix.basename(path));
    const file = join(this.root, real);
    if (lstatSync(file, { throwIfNoEntry: false })) {
      if (!this.exists(real)) throw new BadRef(`"${typed}" goes through a broken link.`);
      real = insidePath(this.root, realpathSync.native(file));
    }
    if (!real) throw new BadRef(`"${typed}" leads outside the project, through a link.`);
    this.#real.set(path, real);
    return real;
  }
}
