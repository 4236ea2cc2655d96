import type { Answer, Limit, SymbolKind, Within } from '../types.ts';

/** `path` narrows what is reported. The whole project is still what it is judged against. */
export type Scope = Limit & Within;

export interface Spot {
  file: string;
  line: number;
}

/** A definition, by its qualified name. */
export interface Named extends Spot {
  name: string;
}

export interface Partly<Result> extends Answer<Result> {
  /** Files that bear on the answer, but are too large to read. */
  unread: string[];
}

export interface DeadCode extends Named {
  kind: SymbolKind | 'file' | 'reexport';
  /** The name that an import would ask for, if that is another, such as `default`. */
  exportedAs?: string;
  /**
   * `file`: no entry point reaches its file. `unused`: nothing uses it. `export`: only its own file
   * does, so it need not be exported.
   */
  reason: 'file' | 'unused' | 'export';
}

export interface DeadOptions extends Scope {
  /** Also report what a library offers to others, if nothing here uses it. */
  includePublic?: boolean;
}

export interface DeadAnswer extends Partly<DeadCode> {
  /** How many unused definitions were left out, as a library offers them to others. */
  public: number;
}

/** When an import takes effect: as its file loads, when a function runs, or only for type checks. */
export type Timing = 'load' | 'lazy' | 'types';

/** `file` and `line` are those of its first import. */
export interface Cycle extends Spot {
  /** Each imports the next, and the last the first. */
  files: string[];
  /** The line of each of those imports. */
  lines: number[];
  /** That of its weakest import. */
  timing: Timing;
}

export interface CyclesAnswer extends Answer<Cycle> {
  /** Sets of files that all reach each other. Every cycle, listed or not, lies within one. */
  tangles: string[][];
}

export interface Hotspot extends Named {
  /** Cyclomatic: one, and one more for each branch. */
  complexity: number;
  lines: number;
  /** How many of the latest commits changed its file. */
  commits: number;
  score: number;
}

export interface Copy extends Named {
  endLine: number;
}

/** `file`, `line` and `name` are those of the first copy. */
export interface Duplicate extends Named {
  copies: Copy[];
  tokens: number;
  /** 1 if they differ only in layout, comments and the names of variables. */
  similarity: number;
}

export interface BreakingChange extends Named {
  change:
    | 'removed'
    | 'renamed'
    | 'moved'
    | 'hidden'
    | 'signature'
    | 'type'
    | 'default'
    | 'required'
    | 'route';
  detail: string;
}

export interface Route extends Spot {
  /** In capitals. `ANY` if it takes every method, and `PAGE` for a page of a file router. */
  method: string;
  path: string;
  handler?: string;
}

export interface EnvRead extends Spot {
  name: string;
  /** The code has a default for it. */
  hasDefault: boolean;
}

/** `file` and `line` are those of its first read, or else of its first declaration. */
export interface EnvVariable extends Named {
  /** `ambient`: it is not declared, but the system, the CI service or a tool sets it. */
  status: 'undeclared' | 'unused' | 'declared' | 'ambient';
  reads: EnvRead[];
  declarations: Spot[];
}

/** It never holds the value. */
export interface Secret extends Spot {
  kind: 'private key' | 'token' | 'password in URL' | 'assigned';
  /** The key or variable that holds it. */
  name?: string;
  isTest: boolean;
}

export interface Problem extends Spot {
  rule: string;
  message: string;
}

export interface ConfigAnswer extends Partly<Problem> {
  /** How many files were checked. */
  checked: number;
}

export interface Dockerfile {
  file: string;
  stages: { image: string; name?: string; line: number }[];
  /** These three are those of the last stage. */
  ports: string[];
  user?: string;
  command?: string;
}

export interface DockerAnswer extends Answer<Problem> {
  dockerfiles: Dockerfile[];
}

export interface Column {
  name: string;
  type: string;
  isPrimary?: boolean;
  isRequired?: boolean;
  isUnique?: boolean;
  /** `table` or `table.column`. */
  references?: string;
}

export interface Index {
  name?: string;
  columns: string[];
  isUnique: boolean;
}

export interface Table extends Named {
  source: 'sql' | 'prisma' | 'rails' | 'django' | 'sqlalchemy' | 'drizzle';
  columns: Column[];
  indexes: Index[];
}

/** Every audit first refreshes the index. Refusals are `CodeMapError`s. */
export interface Audits {
  dead(options?: DeadOptions): Promise<DeadAnswer>;
  /** How the working tree breaks users of the code at a git ref, `HEAD` by default. */
  breaking(ref?: string, options?: Scope): Promise<Answer<BreakingChange>>;
  /** A shortest cycle through each file that is in one. */
  cycles(options?: Scope): Promise<CyclesAnswer>;
  hotspots(options?: Scope & { minComplexity?: number }): Promise<Answer<Hotspot>>;
  duplicates(options?: Scope & { minTokens?: number }): Promise<Answer<Duplicate>>;
  routes(options?: Scope): Promise<Answer<Route>>;
  env(options?: Scope): Promise<Answer<EnvVariable>>;
  secrets(options?: Scope): Promise<Partly<Secret>>;
  config(options?: Scope): Promise<ConfigAnswer>;
  docker(options?: Scope): Promise<DockerAnswer>;
  schema(options?: Scope & { table?: string }): Promise<Partly<Table>>;
  close(): void;
}
