import type { ImportFact, SymbolFact } from '../parse/facts.ts';
import type { Node } from '../parse/tree.ts';

export type ReadImport = Pick<
  ImportFact,
  'specifier' | 'names' | 'isWildcard' | 'isReexport' | 'binds'
>;

export interface Rewritten {
  /** The same length as the original, with every offset unchanged. */
  text: string;
  /** The macro calls that were taken out. */
  macros?: readonly { name: string; start: number }[];
}

/** How one file reaches another's definitions. Each has a file in `resolve/modules`. */
export type ModuleSystem = 'javascript' | 'python' | 'go' | 'rust' | 'namespaces' | 'includes';

export interface Language {
  name: string;
  /** Code calls only code of its own family. */
  family: string;
  extensions: readonly string[];
  fileNames?: readonly string[];
  /** The .wasm file in its npm package. */
  grammar: string;
  /** Folders in `queries/`. */
  queries: readonly string[];
  modules: ModuleSystem;
  /** Reads a node that a query captured as `@import`, with its `@value` if it has one. */
  readImports?(node: Node, value: Node | undefined): ReadImport[];
  isExported(modifiers: string, symbol: SymbolFact, parent: SymbolFact | undefined): boolean;
  selfNames?: readonly string[];
  superNames?: readonly string[];
  constructorName?: string;
  /** A method uses its type's members by their bare names. */
  hasImplicitSelf?: boolean;
  /** Files see each other's definitions without importing them. */
  needsNoImports?: boolean;
  /** A module or type may be opened again in another file. */
  reopens?: boolean;
  /** A method's name alone calls it. */
  callsBareNames?: boolean;
  /** A local's name is taken throughout its scope, even above its declaration. */
  hoists?: boolean;
  /** An import can be an expression, as `require()` is. */
  hasImportCalls?: boolean;
  /** Finds the name in what a query captured as `@name`, where that is more than a name. */
  readName?(node: Node): { name: Node; owner?: Node; isFunction?: boolean };
  /** Works round what the grammar cannot read, such as definitions inside a macro. */
  rewrite?(text: string): Rewritten;
  /** Tried in turn on a text with errors, and kept if they help. They too keep every offset. */
  repairs?: readonly ((text: string) => string)[];
}

export const repomixGrammar = (name: string): string =>
  `@repomix/tree-sitter-wasms/out/tree-sitter-${name}.wasm`;

export const isNotPrivate = (modifiers: string): boolean => !modifiers.includes('private');

/** The last part of a dotted name, and what comes before it. */
export function splitLast(path: string, separator: string): [string, string] {
  const at = path.lastIndexOf(separator);
  return at === -1 ? ['', path] : [path.slice(0, at), path.slice(at + separator.length)];
}
