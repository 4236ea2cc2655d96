import { randomUUID } from 'node:crypto';
import { readdirSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  folders,
  isJsonObject,
  parseSettings,
  readText,
  writePrivate,
  writeUserFile,
} from '@tf/store';

function diff(before: unknown, after: unknown, path: string[] = []): string[] {
  if (isDeepStrictEqual(before, after)) return [];
  const show = (sign: string, values: unknown[]) =>
    values.map((value) => `  ${sign} ${path.join('.')}: ${JSON.stringify(value)}`);
  const sides = [before, after].filter((side) => side !== undefined);
  if (sides.every(isJsonObject)) {
    const [old, fresh] = [before, after].map((side) => (isJsonObject(side) ? side : {}));
    const keys = Object.keys({ ...old, ...fresh });
    return keys.flatMap((key) => diff(old?.[key], fresh?.[key], [...path, key]));
  }
  const [old = [], fresh = []] = [before, after].map((side) => [side ?? []].flat());
  const only = (these: unknown[], those: unknown[]) =>
    these.filter((item) => !those.includes(item));
  return [...show('-', only(old, fresh)), ...show('+', only(fresh, old))];
}

/** New texts for users' files, held back until all of them are known to be sound. */
export class Drafts {
  readonly #files = new Map<string, { original: string | null; text: string | null }>();

  #draftOf(file: string) {
    let draft = this.#files.get(file);
    if (!draft) {
      const original = readText(file) ?? null;
      parseSettings(original ?? '', file);
      draft = { original, text: original };
      this.#files.set(file, draft);
    }
    return draft;
  }

  read(file: string): string | null {
    return this.#draftOf(file).text;
  }

  write(file: string, text: string | null): void {
    this.#draftOf(file).text = text;
  }

  #changed() {
    return [...this.#files].filter(([, { original, text }]) => text !== original);
  }

  describe(): string[] {
    return this.#changed().flatMap(([file, { original, text }]) => {
      const [before, after] = [original, text].map((side) => parseSettings(side ?? '', file));
      const lines = diff(before, after);
      return lines.length > 0 ? [file, ...lines] : [];
    });
  }

  /** The host may have written a file while the user was reading the diff. */
  assertCurrent(): void {
    for (const [file, { original }] of this.#changed()) {
      if ((readText(file) ?? null) !== original) {
        throw new Error(`${file} changed in the meantime, so nothing was written. Try again.`);
      }
    }
  }

  /** Writes the files, and returns the backups that it made of them. */
  save(): string[] {
    return this.#changed().flatMap(([file, { original, text }]) => {
      const name = `${new Date().toISOString().slice(0, 10)}-${randomUUID().slice(0, 8)}-${basename(file)}`;
      const backup = join(folders().data, 'backups', name);
      if (original !== null) writePrivate(backup, original);
      if (text === null) {
        rmSync(file);
        if (readdirSync(dirname(file)).length === 0) rmdirSync(dirname(file));
      } else writeUserFile(file, text);
      return original === null ? [] : [backup];
    });
  }
}
