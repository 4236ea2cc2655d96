import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makePrivateFolder } from '@tf/store';
import type { Helpers } from '../options.ts';
import type { Checkout } from './checkout.ts';
import { insidePath } from './files.ts';
import { listProject } from './listing.ts';
import { remove, Workspace } from './workspace.ts';

/** A worker cannot take in more than this of one file, so a bigger one is copied only if it is named. */
const MAX_BYTES = 2 * 1024 * 1024;

/** The copies of the project that a run makes: one for each lane of workers, kept in step. */
export class Copies {
  readonly #lanes = new Map<number, Workspace>();
  readonly #scratch = new Map<string, string>();
  readonly #named: ReadonlySet<string>;
  #listed: Set<string> | undefined;

  constructor(
    private readonly folder: string,
    private readonly checkout: Checkout,
    named: string[],
    private readonly hostFiles: string[],
    private readonly helpers: Helpers,
  ) {
    this.#named = new Set([...named, ...hostFiles]);
    this.remove();
    makePrivateFolder(folder);
  }

  forWorker(lane: number): Workspace {
    this.#listed ??= this.#list();
    const paths = this.#listed;
    const admits = (path: string, bytes: number) =>
      this.hostFiles.includes(path) ||
      ((bytes <= MAX_BYTES || this.#named.has(path)) && !this.helpers.isDenied?.(path, 'read'));
    const copy =
      this.#lanes.get(lane) ??
      new Workspace(join(this.folder, String(lane)), this.checkout, paths, admits);
    this.#lanes.set(lane, copy);
    return copy;
  }

  /** A fresh copy for a check to run in. */
  forCheck(lane: number): Workspace {
    const folder = join(this.folder, `check-${lane}`);
    remove(folder);
    return new Workspace(folder, this.checkout, this.#list(), () => true);
  }

  /** Writes a file beside a lane's copy, where its worker's tools do not reach. */
  scratch(lane: number, name: string, text: string): string {
    const file = join(this.folder, `${lane}-${name}`);
    if (this.#scratch.get(file) === text) return file;
    this.#scratch.set(file, text);
    // Some file systems flush a file that is overwritten, but not one that is new.
    rmSync(file, { force: true });
    writeFileSync(file, text, { mode: 0o600 });
    return file;
  }

  expire(paths: readonly string[]): void {
    for (const copy of this.#lanes.values()) copy.expire(paths);
  }

  remove(): void {
    remove(this.folder);
  }

  #list(): Set<string> {
    const { root } = this.checkout;
    const listed = [...listProject(root), ...this.#named];
    const self = insidePath(root, this.folder);
    return new Set(self ? listed.filter((path) => !path.startsWith(`${self}/`)) : listed);
  }
}
