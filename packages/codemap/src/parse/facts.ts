import type { Definition, Import, SymbolKind, SyntaxProblem } from '../types.ts';

/** In place of an index: no enclosing symbol, or an expression about which nothing is known. */
export const NONE = -1;

/**
 * What an expression or a type says, with local variables already replaced by what they hold. A
 * number is an index into the file's expressions, symbols or imports.
 */
export type Expression =
  | [op: 'name', name: string, container: number]
  | [op: 'macro', name: string]
  | [op: 'symbol', symbol: number]
  | [op: 'self', symbol: number]
  | [op: 'super', symbol: number]
  | [op: 'import', imported: number, name: string]
  | [op: 'builtin']
  | [op: '.', object: number, name: string]
  | [op: '()', callee: number]
  | [op: '[]', collection: number]
  | [op: '<>', base: number, ...parameters: number[]]
  | [op: '|', ...options: number[]]
  | [op: '{}', entries: [name: string, value: number][]];

export type Reference = [name: string, line: number, from: number, isCall: 0 | 1, target: number];

export type Offsets = [
  full: number,
  decorated: number,
  declaration: number,
  bare: number,
  end: number,
  nameStart: number,
  nameEnd: number,
  bodyStart?: number,
  bodyEnd?: number,
];

export interface SymbolFact {
  name: string;
  kind: SymbolKind;
  parent: number;
  lines: [first: number, name: number, end: number];
  offsets: Offsets;
  signature: string;
  isExported?: true;
  /** It is inside a function or block, so no name outside reaches it. */
  isLocal?: true;
  /** A decorator marks it as a test. */
  isTest?: true;
  /** What it holds or, if it is called, returns. */
  type?: number;
  bases?: number[];
  /** The type that it adds to, from outside that type's definition. */
  owner?: number;
  ownerName?: string;
}

export interface ImportFact extends Import {
  /** The module or type in whose body it stands. */
  container: number;
  /** It is inside a function, whose expressions point straight to it. */
  isLocal?: true;
  /** The module that its name stands for, if that is not `specifier`. */
  binds?: string;
}

export interface Links {
  /** The package or namespace that the file declares. */
  namespace?: string;
  imports: ImportFact[];
  /** Exports that are not declarations. `=` is the module as a whole. */
  exports: [name: string, value: number][];
}

/** All that is known of one file. It depends on no other, so it is stale only if the file changes. */
export interface Facts {
  symbols: SymbolFact[];
  links: Links;
  expressions: Expression[];
  references: Reference[];
  errors: SyntaxProblem[];
}

export const factsOf = (symbols: SymbolFact[]): Facts => ({
  symbols,
  links: { imports: [], exports: [] },
  expressions: [],
  references: [],
  errors: [],
});

const kinds = (...all: SymbolKind[]): ReadonlySet<SymbolKind> => new Set(all);

export const TYPES = kinds('class', 'struct', 'interface', 'trait', 'enum', 'type', 'impl');
export const CONTAINERS = kinds(...TYPES, 'module');
export const FUNCTIONS = kinds('function', 'method', 'constructor', 'macro');
export const VARIABLES = kinds('variable', 'constant');
export const MEMBERS = kinds('method', 'constructor', 'field', 'variant');
/** These are named by free text, which no code refers to. */
export const TITLED = kinds('test', 'heading', 'block');

/** The name that an expression ends in. */
export function lastName(expressions: readonly Expression[], at: number): string | undefined {
  const expression = expressions[at];
  switch (expression?.[0]) {
    case 'name':
    case 'macro':
      return expression[1];
    case '.':
    case 'import':
      return expression[2];
    case '<>':
      return lastName(expressions, expression[1]);
    default:
      return undefined;
  }
}

export function toDefinition(symbols: readonly SymbolFact[], symbol: SymbolFact): Definition {
  const path = symbol.ownerName && symbol.kind !== 'impl' ? [symbol.ownerName] : [];
  let depth = 0;
  for (let outer = symbols[symbol.parent]; outer; outer = symbols[outer.parent]) {
    depth++;
    if (!TITLED.has(outer.kind)) path.unshift(outer.name);
  }
  const [full, decorated, declaration, bare, end, nameStart, nameEnd, bodyStart, bodyEnd] =
    symbol.offsets;
  const [firstLine, line, endLine] = symbol.lines;
  return {
    name: symbol.name,
    qualifiedName: [...path, symbol.name].join('.'),
    kind: symbol.kind,
    line,
    endLine,
    firstLine,
    signature: symbol.signature,
    ...(path.length > 0 && { parent: path.join('.') }),
    depth,
    isExported: symbol.isExported ?? false,
    spans: {
      full: { start: full, end },
      decorated: { start: decorated, end },
      declaration: { start: declaration, end },
      bare: { start: bare, end },
      name: { start: nameStart, end: nameEnd },
      ...(bodyStart !== undefined && { body: { start: bodyStart, end: bodyEnd ?? end } }),
    },
  };
}

export function toImport({ container, isLocal, binds, ...shown }: ImportFact): Import {
  return shown;
}
