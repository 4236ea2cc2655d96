import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { folders, isJsonObject, readText, writePrivate, writeUserFile } from '@tf/store';
import type { FileRecord } from './entries.ts';
import { formatNamed } from './formats/index.ts';

type Target = Pick<FileRecord, 'file' | 'format' | 'madeFolder'>;

interface Draft extends Target {
  original: string | null;
  text: string | null;
}

function diff(before: unknown, after: unknown, path: string[] = []): string[] {
  if (isDeepStrictEqual(before, after)) return [];
  const show = (sign: string, values: unknown[]) =>
    values.flatMap((value) =>
      typeof value === 'string' && value.includes('\n')
        ? value
            .trimEnd()
            .split('\n')
            .map((line) => `  ${sign} ${line}`)
        : `  ${sign} ${path.join('.')}: ${JSON.stringify(value)}`,
    );
  const sides = [before, after].filter((side) => side !== undefined);
  if (sides.every(isJsonObject)) {
    const [old, fresh] = [before, after].map((side) => (isJsonObject(side) ? side : {}));
    const keys = Object.keys({ ...old, ...fresh });
    return keys.flatMap((key) => diff(old?.[key], fresh?.[key], [...path, key]));
  }
  const [old = [], fresh = []] = [before, after].map((side) => [side ?? []].flat());
  const only = (these: unknown[], those: unknown[]) =>
    these.filter((item) => !those.some((other) => isDeepStrictEqual(item, other)));
  return [...show('-', only(old, fresh)), ...show('+', only(fresh, old))];
}

/** The outermost folder that writing a file would make. */
export function folderToMake(file: string): string | undefined {
  const folder = dirname(file);
  return existsSync(folder) ? undefined : (folderToMake(folder) ?? folder);
}

function removeEmptyFolders(folder: string, outermost: string): void {
  if (!folder.startsWith(outermost) || readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  removeEmptyFolders(dirname(folder), outermost);
}

/** New texts for users' files, held back until all of them are known to be sound. */
export class Drafts {
  readonly #files = new Map<string, Draft>();

  #draftOf({ file, format, madeFolder }: Target): Draft {
    let draft = this.#files.get(file);
    if (!draft) {
      const original = readText(file) ?? null;
      formatNamed(format).parse(original ?? '', file);
      draft = { file, format, original, text: original };
      this.#files.set(file, draft);
    }
    draft.madeFolder ??= madeFolder;
    return draft;
  }

  read(target: Target): string | null {
    return this.#draftOf(target).text;
  }

  write(target: Target, text: string | null): void {
    this.#draftOf(target).text = text;
  }

  #changed() {
    return [...this.#files].filter(([, { original, text }]) => text !== original);
  }

  describe(): string[] {
    return this.#changed().flatMap(([file, { format, original, text }]) => {
      const { parse } = formatNamed(format);
      const [before, after] = [original, text].map((side) => parse(side ?? '', file));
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
    return this.#changed().flatMap(([file, { madeFolder, original, text }]) => {
      const name = `${new Date().toISOString().slice(0, 10)}-${randomUUID().slice(0, 8)}-${basename(file)}`;
      const backup = join(folders().data, 'backups', name);
      if (original !== null) writePrivate(backup, original, { isDurable: true });
      if (text === null) {
        rmSync(file);
        if (madeFolder) removeEmptyFolders(dirname(file), madeFolder);
      } else writeUserFile(file, text);
      return original === null ? [] : [backup];
    });
  }
}
