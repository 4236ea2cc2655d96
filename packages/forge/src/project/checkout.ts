import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { appendPrivate, makePrivateFolder, writePrivate } from '@tf/store';
import * as z from 'zod';
import { readJson, readJsonLines } from '../state/json.ts';
import { forgePath } from '../state/layout.ts';
import { hashOf, insidePath, readBytes, writeBytes } from './files.ts';

const changeSchema = z.object({ path: z.string(), before: z.string(), after: z.string() });
const trialSchema = z.object({ files: z.array(changeSchema), newFolders: z.array(z.string()) });

type Trial = z.output<typeof trialSchema>;

const ABSENT = hashOf(undefined);

/** A file's words and operators, in any order. A formatter changes the rest. */
const substanceOf = (content: Buffer): string =>
  (String(content).match(/\w+|[^\s'"`,;()]/g) ?? []).sort().join(' ');

export const editedOnTrial = (path: string): string =>
  `${path} was edited while a check ran, so it is left as it is. Any earlier version is in .forge/backups.`;

/**
 * The user's own files. An attempt's work goes in on trial, one attempt at a time, and comes out
 * again unless its check passes. A journal lets the next run undo a trial that a kill cut short.
 */
export class Checkout {
  #trial: Trial | undefined;
  /** What this process put on trial. After a kill it is not known. */
  #offered: ReadonlyMap<string, Buffer> = new Map();
  #queue: Promise<unknown> = Promise.resolve();
  readonly #versions: Map<string, string>;
  readonly #journal: string;
  readonly #history: string;

  constructor(readonly root: string) {
    this.#journal = forgePath(root, 'state', 'trial.json');
    this.#history = forgePath(root, 'state', 'versions.jsonl');
    const trial = readJson(trialSchema, this.#journal);
    const paths = trial ? [...trial.files.map(({ path }) => path), ...trial.newFolders] : [];
    if (paths.every((path) => insidePath(root, path))) this.#trial = trial;
    const history = readJsonLines(changeSchema, this.#history);
    this.#versions = new Map(history.map(({ path, before, after }) => [after + path, before]));
  }

  get onTrial(): string[] {
    return this.#trial?.files.map(({ path }) => path) ?? [];
  }

  /** Where a file's settled content is: for one on trial that is its backup, or nowhere. */
  source(path: string): string | undefined {
    const before = this.#trial?.files.find((change) => change.path === path)?.before;
    if (before === undefined) return join(this.root, path);
    return before === ABSENT ? undefined : this.#backupOf(path, before);
  }

  has(path: string): boolean {
    return existsSync(this.source(path) ?? '');
  }

  read(path: string): Buffer | undefined {
    const file = this.source(path);
    return file === undefined ? undefined : readBytes(file);
  }

  /**
   * Changes when someone else changes the file. A run's own writes keep the version that they
   * replace, or else each would make the tasks before it stale.
   */
  version(path: string): string {
    return this.#versionOf(path, hashOf(this.read(path)));
  }

  /** Runs some work when all that asked before it has ended. */
  inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Puts files on trial, after a backup of each that they replace. */
  begin(files: ReadonlyMap<string, Buffer>): void {
    const trial: Trial = { files: [], newFolders: [] };
    for (const [path, content] of files) {
      const old = this.read(path);
      const before = hashOf(old);
      if (old) this.#backUp(path, old);
      trial.files.push({ path, before, after: hashOf(content) });
      for (let up = dirname(path); !existsSync(join(this.root, up)); up = dirname(up)) {
        trial.newFolders.push(up);
      }
    }
    writePrivate(this.#journal, JSON.stringify(trial));
    this.#trial = trial;
    this.#offered = files;
    for (const [path, content] of files) writeBytes(join(this.root, path), content, this.has(path));
  }

  keep(): void {
    for (const { path, before } of this.#trial?.files ?? []) {
      // The check may have formatted it.
      const after = hashOf(readBytes(join(this.root, path)));
      const change = { path, before: this.#versionOf(path, before), after };
      this.#versions.set(after + path, change.before);
      appendPrivate(this.#history, JSON.stringify(change));
    }
    this.#end();
  }

  /** Ends a trial, if there is one. It leaves, and returns, the files that were edited meanwhile. */
  undo(): string[] {
    if (!this.#trial) return [];
    const edited: string[] = [];
    for (const { path, before, after } of this.#trial.files) {
      const file = join(this.root, path);
      const content = readBytes(file);
      const now = hashOf(content);
      if (now === before) continue;
      if (content && now !== after) {
        const offered = this.#offered.get(path);
        if (!offered || substanceOf(offered) !== substanceOf(content)) {
          edited.push(path);
          continue;
        }
        // Most likely the check formatted it, but a person may have.
        this.#backUp(path, content);
      }
      const old = this.read(path);
      if (old) writeBytes(file, old);
      else if (before === ABSENT) rmSync(file);
    }
    for (const path of this.#trial.newFolders.toSorted().reverse()) {
      const folder = join(this.root, path);
      if (existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
    }
    this.#end();
    return edited;
  }

  #end(): void {
    this.#trial = undefined;
    rmSync(this.#journal, { force: true });
  }

  #versionOf(path: string, hash: string): string {
    return this.#versions.get(hash + path) ?? hash;
  }

  #backUp(path: string, content: Buffer): void {
    makePrivateFolder(forgePath(this.root, 'backups'));
    writeBytes(this.#backupOf(path, hashOf(content)), content);
  }

  /** The ending keeps test runners and compilers from finding it. */
  #backupOf(path: string, hash: string): string {
    return forgePath(this.root, 'backups', `${path}.${hash.slice(0, 8)}.orig`);
  }
}
