import { createHash } from 'node:crypto';
import { existsSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import {
  appendPrivate,
  dayFile,
  dayFiles,
  dropJsonLines,
  folders,
  readJsonLines,
  readText,
  writePrivate,
} from '@tf/store';

const ID_LENGTH = 10;
const ID = `[0-9a-f]{${ID_LENGTH}}`;
const NAMED_ID = new RegExp(`\\btf-(${ID})\\.txt\\b|\\btforge show (${ID})\\b`);

export const digest = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, ID_LENGTH);

export const stashFileName = (id: string): string => `tf-${id}.txt`;

/** The id of the stash file that a path, a command or a note names. */
export function stashIdIn(text: string): string | undefined {
  const [, inFileName, inCommand] = NAMED_ID.exec(text) ?? [];
  return inFileName ?? inCommand;
}

/** Where `exec` and `compact` stash, having no session to belong to. */
export const ownStashFolder = (): string => join(folders().data, 'stash');

/** Holds text that was cut, under an id made from its content. */
export interface Stash {
  pathOf(id: string): string;
  /** Returns the text's id. It throws when the text could not be kept, and then nothing is cut. */
  save(text: string): string;
  has(id: string): boolean;
  read(id: string): string | undefined;
}

/** A stash that writes nothing, and only names the files that it would write. */
export function memoryStash(pathOf: Stash['pathOf']): Stash {
  const texts = new Map<string, string>();
  return {
    pathOf,
    save(text) {
      const id = digest(text);
      texts.set(id, text);
      return id;
    },
    has: (id) => texts.has(id),
    read: (id) => texts.get(id),
  };
}

export class FileStash implements Stash {
  constructor(readonly folder: string) {}

  pathOf(id: string): string {
    return join(this.folder, stashFileName(id));
  }

  save(text: string): string {
    const id = digest(text);
    writePrivate(this.pathOf(id), text);
    return id;
  }

  has(id: string): boolean {
    return existsSync(this.pathOf(id));
  }

  read(id: string): string | undefined {
    return readText(this.pathOf(id));
  }

  /**
   * Keeps a file that this session's notes point to alive. A fork points into its parent's stash,
   * which the host deletes by age, so each side gets a fresh copy from whichever still has one.
   */
  renew(path: string): void {
    const id = stashIdIn(path) ?? '';
    const text = readText(path) ?? this.read(id);
    if (text === undefined || digest(text) !== id) return;
    for (const file of new Set([path, this.pathOf(id)])) {
      if (existsSync(file)) utimesSync(file, new Date(), new Date());
      else writePrivate(file, text);
    }
  }
}

/** The folder that a text was stashed from. */
interface Origin {
  id: string;
  cwd: string;
}

const originsFolder = (): string => join(folders().data, 'stash-origins');

/** tforge's own stash. All projects share it, so it notes whose each text is, for `purge`. */
export class OwnStash extends FileStash {
  constructor(private readonly cwd: string) {
    super(ownStashFolder());
  }

  override save(text: string): string {
    const origin: Origin = { id: digest(text), cwd: this.cwd };
    appendPrivate(dayFile(originsFolder(), new Date()), JSON.stringify(origin));
    return super.save(text);
  }
}

/** The files of that stash which came from some folders, and from no other. */
export function stashedFrom(isWanted: (cwd: string) => boolean): string[] {
  const origins = dayFiles(originsFolder()).flatMap(readJsonLines<Origin>);
  const wanted = new Set([...new Set(origins.map(({ cwd }) => cwd))].filter(isWanted));
  const shared = new Set(origins.filter(({ cwd }) => !wanted.has(cwd)).map(({ id }) => id));
  const stash = new FileStash(ownStashFolder());
  return [...new Set(origins.map(({ id }) => id))]
    .filter((id) => !shared.has(id) && stash.has(id))
    .map((id) => stash.pathOf(id));
}

export function forgetOrigins(isWanted: (cwd: string) => boolean): void {
  for (const file of dayFiles(originsFolder()))
    dropJsonLines<Origin>(file, ({ cwd }) => isWanted(cwd));
}
