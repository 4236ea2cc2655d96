import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { globSync, isDynamicPattern } from 'tinyglobby';
import type { ToolContext } from '../context.ts';
import { decodeLoosely } from '../data/decode.ts';
import { pathFrom } from '../project.ts';

type Bounds = Pick<ToolContext, 'root' | 'isDenied'>;

/** A folder that may be a project's, read under the user's rules and never above the root. */
export class Site {
  readonly names: readonly string[];

  constructor(
    readonly folder: string,
    private readonly bounds: Bounds,
  ) {
    this.names = existsSync(folder) ? readdirSync(folder).sort() : [];
  }

  /** This folder and each one above it, as far as the root. */
  get lineage(): Site[] {
    const isTop = this.folder === this.bounds.root || dirname(this.folder) === this.folder;
    return [this, ...(isTop ? [] : new Site(dirname(this.folder), this.bounds).lineage)];
  }

  has(...paths: string[]): boolean {
    return paths.some((path) => existsSync(join(this.folder, path)));
  }

  find(pattern: RegExp): string | undefined {
    return this.names.find((name) => pattern.test(name));
  }

  /** The project's own files for some globs. A plain path stays as it is. */
  expand(patterns: string[]): string[] {
    const ignore = ['**/node_modules', '**/vendor'];
    return patterns.flatMap((one) =>
      isDynamicPattern(one) ? globSync(one, { cwd: this.folder, ignore }).sort() : one,
    );
  }

  /** The nearest of some files here or above, as a path that can be run from here. */
  nearest(...paths: string[]): string | undefined {
    for (const site of this.lineage) {
      const path = paths.find((one) => site.has(one));
      if (path)
        return `./${pathFrom(this.folder, join(site.folder, path))}`.replace(/^\.\/\.\./, '..');
    }
    return undefined;
  }

  /** A file's text. It is empty if the file is missing, denied or a link out of the project. */
  text(name: string | undefined): string {
    if (!name || !this.has(name)) return '';
    const { root, isDenied } = this.bounds;
    const typed = join(this.folder, name);
    const path = realpathSync(typed);
    const isClosed = !path.startsWith(root + sep) || [typed, path].some((p) => isDenied('read', p));
    if (isClosed || !statSync(path).isFile()) return '';
    return decodeLoosely(readFileSync(path)).replaceAll('\r\n', '\n');
  }

  /** A manifest in JSON. Its fields are the project's to get right, so none is checked. */
  json<Manifest>(name: string): Partial<Manifest> {
    try {
      return JSON.parse(this.text(name) || '{}');
    } catch (cause) {
      const file = pathFrom(this.bounds.root, join(this.folder, name));
      throw new Error(`${file} is not valid JSON: ${(cause as Error).message}.`, { cause });
    }
  }
}
