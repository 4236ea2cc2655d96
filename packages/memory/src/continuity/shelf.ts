import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readText, writePrivate } from '@tf/store';

/** Small records, a plain file for each, so that hooks need no SQLite and sessions share no file. */
export class Shelf<T> {
  /** With a `limit`, the oldest records make way for a new one. */
  constructor(
    readonly folder: string,
    private readonly limit = Number.POSITIVE_INFINITY,
  ) {}

  #fileOf(key: string): string {
    const name = key.replace(/[^\w-]/g, (character) => `%${character.charCodeAt(0)}`);
    return join(this.folder, `${name}.json`);
  }

  #read(file: string): T | undefined {
    try {
      return JSON.parse(readText(file) ?? 'null') ?? undefined;
    } catch (error) {
      // A power cut can leave a file empty.
      if (error instanceof SyntaxError) return undefined;
      throw error;
    }
  }

  #files(): string[] {
    const names = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return names.filter((name) => name.endsWith('.json')).map((name) => join(this.folder, name));
  }

  keys(): string[] {
    return this.#files().map((file) => basename(file, '.json'));
  }

  get(key: string): T | undefined {
    return this.#read(this.#fileOf(key));
  }

  all(): T[] {
    return this.#files().flatMap((file) => this.#read(file) ?? []);
  }

  put(key: string, record: T): void {
    const isNew = !existsSync(this.#fileOf(key));
    writePrivate(this.#fileOf(key), JSON.stringify(record));
    const files = isNew ? this.#files() : [];
    if (files.length <= this.limit) return;
    const oldest = files
      .map((file) => ({ file, at: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }))
      .sort((a, b) => b.at - a.at)
      .slice(this.limit);
    for (const { file } of oldest) rmSync(file, { force: true });
  }
}
