import type { FormatName } from './formats/index.ts';

/** One change to a file of the user's. */
export interface Entry {
  file: string;
  /** The default is JSON, with or without comments. */
  format?: FormatName;
  path: string[];
  value: unknown;
  /**
   * `own` sets a key that is tforge's, and undoes that whatever it then holds. `set` sets a
   * key that is the user's, and puts it back only if they have not changed it. `add` adds to a list.
   * `default` sets a key that its object must have, if it is missing, and takes it out only as the last.
   */
  kind: 'own' | 'set' | 'add' | 'default';
  /** Its object is invalid without it, so one that was made for it goes when it does. */
  isEssential?: boolean;
  /** The install works without it, and the user may decline it. */
  isOffer?: boolean;
}

/** What a host makes of an install by itself, and would leave behind: a key, or a whole folder. */
export type Leftover = { file: string; path: string[] } | { folder: string };

/** An npm package that cannot be bundled, such as a native one. */
export interface RuntimePackage {
  name: string;
  /** The folder, within the copy, of the programs that load it. */
  loadedFrom: string;
  /** Dependencies that only its install script uses. */
  buildOnly: string[];
}

export interface Copy {
  from: string;
  to: string;
  packages?: RuntimePackage[];
}

/** How an adapter is installed, as data. */
export interface InstallPlan {
  /** Installing under an id that is already installed replaces that install. */
  id: string;
  copies: Copy[];
  entries: Entry[];
  leftovers: Leftover[];
}

/** Work that has been checked and described, but not yet done. */
export interface Pending {
  /** The diff. It shows only the keys that change, since a settings file may hold secrets. */
  lines: string[];
  /** Returns the backups that it made. */
  apply(): string[];
}
