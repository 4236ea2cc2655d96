/** Offsets into a file's text as a JavaScript string, a BOM included. `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Lines count from 1, and `endLine` is inclusive. */
export interface Lines {
  line: number;
  endLine: number;
}

export type SymbolKind =
  | 'function'
  | 'method'
  | 'constructor'
  | 'macro'
  | 'class'
  | 'struct'
  | 'interface'
  | 'trait'
  | 'enum'
  | 'type'
  /** Adds members to a type that is defined elsewhere: Rust's `impl`, Swift's `extension`. */
  | 'impl'
  | 'module'
  | 'field'
  | 'variant'
  | 'variable'
  | 'constant'
  /** A `describe`, `it` or `test` block, named by its title. */
  | 'test'
  | 'heading'
  /** An indented block, in a language that has no grammar here. */
  | 'block';

/** The first four share their end, and each starts at or after the one before. */
export interface SymbolSpans {
  /** With doc comments, decorators and modifiers. */
  full: Span;
  /** With decorators and modifiers. */
  decorated: Span;
  /** With modifiers, such as `export`, `pub` and `async`. */
  declaration: Span;
  bare: Span;
  name: Span;
  /** With its braces, where the language has them. */
  body?: Span;
}

/** `line` is that of the name. */
export interface Definition extends Lines {
  name: string;
  /** `Type.name`, through every enclosing definition. */
  qualifiedName: string;
  kind: SymbolKind;
  /** The line on which `spans.full` starts. */
  firstLine: number;
  /** The declaration up to its body, on one line. */
  signature: string;
  /** The qualified name of the enclosing definition, or of the type that a method belongs to. */
  parent?: string;
  /** How many definitions enclose it in the text. */
  depth: number;
  /** Other files may use it. */
  isExported: boolean;
  spans: SymbolSpans;
}

export interface CodeSymbol extends Definition {
  /** Relative to the first root, with forward slashes. Files of other roots start with `../`. */
  file: string;
}

export interface ImportedName {
  /** As the other module knows it. `*` is the module itself, and `default` its default export. */
  name: string;
  /** As this file knows it, or exports it. */
  local: string;
  isType?: boolean;
}

/** A statement that names several modules, as Rust's `use` can, gives one import for each. */
export interface Import extends Lines {
  specifier: string;
  names: ImportedName[];
  /** Brings in every name of the module. */
  isWildcard?: boolean;
  /** `export … from`, `pub use` or `global using`. */
  isReexport?: boolean;
  /** The statement, or the `require()` or `import()` call. */
  span: Span;
}

export interface SyntaxProblem {
  line: number;
  column: number;
  message: string;
}

export interface ParsedText {
  /** `markdown`, a grammar's name, or `text` for an outline by indentation. */
  language: string;
  /** In the order of the text. */
  symbols: Definition[];
  imports: Import[];
  errors: SyntaxProblem[];
}

export interface Progress {
  done: number;
  total: number;
}

export interface CodeMapOptions {
  roots: readonly string[];
  /** Where the databases live, outside the repository. Each list of roots has its own. */
  databaseFolder: string;
  /** If there are any, only files that match one of these globs are mapped. */
  include?: readonly string[];
  exclude?: readonly string[];
  /** Takes an absolute path. Such a file is never read, listed or named in an answer. */
  isDenied?: (path: string) => boolean;
  /** Larger files are listed, but not parsed. */
  maxFileBytes?: number;
  /** A root with more files is refused. */
  maxFiles?: number;
  /** For a long-lived process: learn of changes from the system, where that is never late. */
  watch?: boolean;
  /** A query waits this long for indexing, then answers from what there is and sets `indexing`. */
  patienceMs?: number;
  onProgress?: (progress: Progress) => void;
}

export interface Limit {
  /** The most results to return. All, by default. */
  limit?: number;
}

export interface Within {
  /** A file, folder or glob to keep to. */
  path?: string;
}

export interface Depth {
  /** The most steps to follow. */
  depth?: number;
}

export interface Answer<Result> {
  results: Result[];
  /** How many results there are before `limit`. */
  total: number;
  /** The index was not finished, so results may be missing. */
  indexing?: Progress;
}

/** An answer about a name, which several definitions may share. */
export interface SymbolAnswer<Result> extends Answer<Result> {
  symbols: CodeSymbol[];
}

/**
 * `exact`: by scope, imports and types. `inherited`: it names the method that this one overrides or
 * implements, so it may run this one. `name`: by the name alone.
 */
export type Match = 'exact' | 'inherited' | 'name';

/** A place in the code. `name` is that of the enclosing definition, or `(top level)`. */
export interface Place {
  file: string;
  line: number;
  name: string;
  qualifiedName: string;
}

export interface Caller extends Place {
  /** The calling line, trimmed. */
  text: string;
  /** False for any other use: as a value, a type or a base. */
  isCall: boolean;
  match: Match;
  /** Which of the answer's `symbols` it uses, as `path#Type.name`. */
  target: string;
}

export interface NameOptions {
  /** Refuses `Type.name` if the type only inherits that member. */
  ownOnly?: boolean;
}

export interface CallersOptions extends Limit {
  /** Lists every use, the `inherited` ones too. What is not a function always gets its other uses. */
  references?: boolean;
  /** Lists the calls of the methods that this one overrides or implements. */
  inherited?: boolean;
}

export interface CallersAnswer extends SymbolAnswer<Caller> {
  /** Calls of this name that are not listed, since the receiver's own type is not known. */
  unresolved: number;
  /** The methods that these override or implement, as `path#Type.name`. Their calls are among those. */
  bases: string[];
}

/** A definition that is called. */
export interface Callee extends CodeSymbol {
  /** The lines of the calls, in the caller's file. */
  callLines: number[];
  match: Match;
  /** Which of the answer's `symbols` calls it, as `path#Type.name`. */
  caller: string;
}

export interface SymbolDetail extends CodeSymbol {
  /** Its doc comment or docstring, as written. */
  doc?: string;
  /** With those that other blocks and files add to a type. */
  members: CodeSymbol[];
}

export interface Slice extends CodeSymbol {
  /** Whole lines, from `firstLine` to `endLine`. */
  text: string;
}

export interface FileEntry {
  file: string;
  language: string;
  bytes: number;
  /** Every definition if the path is this file; otherwise the outermost ones. */
  symbols: CodeSymbol[];
  /** Why it was not parsed. */
  skipped?: SkipReason;
}

export type SkipReason = 'too large' | 'binary' | 'minified' | 'too slow' | 'unreadable';

export interface ResolvedImport extends Import {
  /** The importing file. */
  file: string;
  /** The specifier again, as every result has a `name`. */
  name: string;
  /** The project's files that it leads to. None for a dependency. */
  targets: string[];
}

/** A definition on a path of calls. */
export interface ChainStep extends CodeSymbol {
  /** The line on which it calls the next step. The last has none. */
  callLine?: number;
  match: Match;
}

/** `line` is where it uses `via`. */
export interface Affected extends Place {
  /** 1 for a direct user. */
  depth: number;
  /** The qualified name, or the file, through which it is affected. */
  via: string;
  /** The weakest link on the way. */
  match: Match;
  isTest: boolean;
}

export interface ChangedSymbol extends CodeSymbol {
  /** A removed symbol has the lines that it had at the ref. */
  change: 'added' | 'removed' | 'signature' | 'body';
  oldSignature?: string;
}

export interface ChangedAnswer extends Answer<ChangedSymbol> {
  /** Every mapped file that differs from the ref, with or without a changed symbol. */
  files: string[];
}

export interface Entry extends Place {
  kind: 'main' | 'bin' | 'export' | 'route' | 'command';
  /** The line, or the manifest's key, that makes it one. */
  text: string;
}

export interface Hit extends Place {
  text: string;
}

export interface SearchOptions extends Limit, Within {
  /** The pattern is plain text unless this is set. */
  isRegex?: boolean;
  isWord?: boolean;
  ignoreCase?: boolean;
}

export interface RankedFile {
  file: string;
  /** Its share of the whole, by how much the rest of the code leans on it. */
  score: number;
  /** Its outermost definitions, the most used first. */
  symbols: CodeSymbol[];
}

export type LinkKind = 'imports' | 'calls';

export interface LinkedFile {
  file: string;
  language: string;
  bytes: number;
  /** The other files of the project that it imports, or calls into. */
  targets: string[];
}

export interface SourceFile extends ParsedText {
  file: string;
  /** Absolute, with links resolved. */
  path: string;
  /** The text that the spans refer to. */
  text: string;
  symbols: CodeSymbol[];
  imports: ResolvedImport[];
}

export interface IndexReport {
  roots: string[];
  database: string;
  files: number;
  symbols: number;
  /** How many files of each language are indexed. */
  languages: Record<string, number>;
  /** How many files this call had to parse. */
  parsed: number;
  withSyntaxErrors: string[];
  skipped: { file: string; reason: SkipReason }[];
}

/**
 * Every query first refreshes what changed. A `symbol` is `NAME`, `Type.name`, `path#NAME` or
 * `path:LINE`. A path is absolute, or relative to the first root. Refusals are `CodeMapError`s.
 */
export interface CodeMap {
  /** Absolute, with links resolved. */
  readonly roots: readonly string[];
  /** Brings the index up to date, however long that takes. */
  index(options?: { rebuild?: boolean }): Promise<IndexReport>;
  /** The absolute path and the map's name for a path, which need not exist, if it may be read. */
  locate(path: string): { path: string; file: string };
  /** A file's text with its definitions and imports. */
  file(path: string): Promise<SourceFile>;
  /** The definitions that a name stands for. If there is none, the error has suggestions. */
  symbols(symbol: string, options?: NameOptions): Promise<Answer<CodeSymbol>>;

  find(
    words: string,
    options?: Limit & Within & { kind?: SymbolKind },
  ): Promise<Answer<CodeSymbol>>;
  tree(path?: string, options?: Limit): Promise<Answer<FileEntry>>;
  sym(symbol: string, options?: Limit): Promise<Answer<SymbolDetail>>;
  slice(symbol: string, options?: Limit): Promise<Answer<Slice>>;
  callers(symbol: string, options?: CallersOptions): Promise<CallersAnswer>;
  callees(symbol: string, options?: Limit): Promise<SymbolAnswer<Callee>>;
  imports(path: string, options?: Limit): Promise<Answer<ResolvedImport>>;
  importers(path: string, options?: Limit): Promise<Answer<ResolvedImport>>;
  /** A shortest path of calls. No results means that there is none. */
  chain(from: string, to: string, options?: Depth): Promise<Answer<ChainStep>>;
  /** What uses these symbols or files, and what uses that, nearest first. */
  impact(
    targets: string | readonly string[],
    options?: Limit & Depth,
  ): Promise<SymbolAnswer<Affected>>;
  /** The tests that reach these symbols or files, nearest first. With none, the uncommitted changes. */
  tests(
    targets?: string | readonly string[],
    options?: Limit & Depth,
  ): Promise<SymbolAnswer<Affected>>;
  /** How the working tree differs from a git ref, `HEAD` by default. */
  changed(ref?: string, options?: Limit): Promise<ChangedAnswer>;
  entries(options?: Limit & Within): Promise<Answer<Entry>>;
  search(pattern: string, options?: SearchOptions): Promise<Answer<Hit>>;
  /** Source files, the most important first. */
  rank(options?: Limit & Within): Promise<Answer<RankedFile>>;
  /** Every indexed file with its links of one kind, for a picture of the whole project. */
  links(kind: LinkKind): Promise<Answer<LinkedFile>>;
  /** Stops indexing and watching. What was indexed is kept. */
  close(): void;
}
