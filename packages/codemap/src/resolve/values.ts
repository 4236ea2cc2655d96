import type { ImportFact } from '../parse/facts.ts';
import type { Project } from '../store/project.ts';
import type { Site, Source } from '../store/source.ts';

/** All that an expression may stand for. None means that it is unknown. */
export type Values = readonly Value[];

interface Generic {
  parameters?: readonly Values[];
}

/** A type and an instance of it are one value: both have its members. */
export interface SymbolValue extends Generic {
  is: 'symbol';
  site: Site;
  /** A step on the way here went by name alone. */
  isGuess?: true;
}

export interface ModuleValue {
  is: 'module';
  system: Modules;
  /** A file, a folder or a namespace, as its system has it. */
  path: string;
}

/** Something of the language or of a dependency, which is therefore none of the project's. */
export interface ForeignValue extends Generic {
  is: 'foreign';
  name?: string;
  /** What calling it gives, if that is not simply foreign too. */
  returns?: Values;
}

export interface RecordValue {
  is: 'record';
  source: Source;
  entries: readonly [name: string, value: number][];
}

export type Value = SymbolValue | ModuleValue | ForeignValue | RecordValue;

export const FOREIGN: Values = [{ is: 'foreign' }];

export const symbolValues = (sites: readonly Site[]): Value[] =>
  sites.map((site) => ({ is: 'symbol', site }));

export const asGuesses = (values: Values): Value[] =>
  values.map((value) => (value.is === 'symbol' ? { ...value, isGuess: true } : value));

/** What a module system may ask of the resolver. */
export interface Lookup {
  readonly project: Project;
  /** What a name means among the definitions and imports of a file, or of a module inside it. */
  inScope(source: Source, container: number, name: string): Values;
  imported(source: Source, imported: ImportFact, name: string): Values;
  evaluate(source: Source, expression: number): Values;
  members(values: Values, name: string): Values;
}

/** How the files of a language reach each other. */
export interface Modules {
  name: string;
  /** The module that an import names. None means that it is not in the project. */
  open(lookup: Lookup, source: Source, imported: ImportFact): Values;
  member(lookup: Lookup, path: string, name: string): Values;
  /** What a name means that the file neither defines nor imports. */
  ambient?(lookup: Lookup, source: Source, container: number, name: string): Values;
  /** The files that make up a module. By default, its path is its one file. */
  files?(lookup: Lookup, path: string): readonly string[];
  /** What a module is when it is used as a value, as `module.exports` is. */
  whole?(lookup: Lookup, path: string): Values;
  /** A name in the file may be a mere declaration of what another file defines. */
  mergesDeclarations?: boolean;
  /** An import runs the file's top-level code. */
  runsOnImport?: boolean;
}
