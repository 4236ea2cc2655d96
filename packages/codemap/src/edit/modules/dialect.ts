import type { Definition, Import, ImportedName } from '../../types.ts';
import type { DraftFile } from '../draft-file.ts';
import type { Splice } from '../layout.ts';

/** One name that an import brings in, or all of a module's if it has no `name`. */
export interface Link {
  specifier: string;
  name?: ImportedName;
  isReexport?: boolean;
}

/** A move of some definitions of one name, and the text that they make together. */
export interface Move {
  source: DraftFile;
  target: DraftFile;
  symbols: Definition[];
  code: string;
}

/** How one language's files import from each other. */
export interface Dialect {
  /** The files that it can move a definition between. */
  extensions: RegExp;
  /** Why this move cannot be made safely, if so. */
  objection(move: Move): string | undefined;
  /** What the target's header needs before it can hold the code. */
  header?(move: Move): Splice[];
  /** A specifier of the source's, as the target must write it. */
  rebase(specifier: string, move: Move): string;
  /** The change that gives a file an import. `like` is a file whose style an empty one follows. */
  add(link: Link, file: DraftFile, like: DraftFile): Splice;
  /** The change that takes a name out of an import, where that takes more than editing its list. */
  drop?(statement: Import, file: DraftFile): Splice | undefined;
  /** Whether the moved code may need an import that it never names. */
  isImplicit?(name: ImportedName, isNamedAnywhere: boolean): boolean;
  /** Missing where the two files share one scope. */
  linking?: Linking;
}

export interface Linking {
  /** How one of the two files names the other. */
  specifier(from: DraftFile, to: DraftFile, move: Move): string;
  /** An importer's specifier for the source, as one for the target. Undefined leaves it as it is. */
  redirect(specifier: string, importer: DraftFile, move: Move): string | undefined;
  print(link: Link, like: DraftFile): string;
  /** What goes before a definition that another file must see. */
  exportWord: string;
  /** Whether two files that import each other still load. */
  allowsCycles: boolean;
  /** An import does not pass a name on, unless it is written as a re-export. */
  reexports: 'apart' | 'as-import' | 'in-place';
}
