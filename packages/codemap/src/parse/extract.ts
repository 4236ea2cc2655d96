import type * as TreeSitter from 'web-tree-sitter';
import { append } from '../collections.ts';
import type { Language, Rewritten } from '../languages/language.ts';
import type { SyntaxProblem } from '../types.ts';
import { type Captures, narrowNames, typeOf, unquote } from './captures.ts';
import { Declarations } from './declarations.ts';
import { Expressions } from './expressions.ts';
import { CONTAINERS, type Facts, FUNCTIONS, type Links, NONE } from './facts.ts';
import { Layout, oneLine } from './layout.ts';
import { References } from './references.ts';
import type { Node } from './tree.ts';

const MAX_ERRORS = 50;
/** How many of a function's `return`s are read for its type. */
const MAX_RETURNS = 4;

export function syntaxErrors(root: TreeSitter.Node): SyntaxProblem[] {
  const errors: SyntaxProblem[] = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node && errors.length < MAX_ERRORS; node = pending.pop()) {
    const inner = node.isError ? [] : node.children.filter((child) => child.hasError);
    for (const child of inner.reverse()) pending.push(child);
    if (inner.length > 0) continue;
    const { row, column } = node.startPosition;
    const message = node.isMissing
      ? `missing ${node.type}`
      : `unexpected ${oneLine(node.text.slice(0, 40))}`;
    errors.push({ line: row + 1, column: column + 1, message });
  }
  return errors;
}

function addTypes(captures: Captures, declarations: Declarations, expressions: Expressions): void {
  const returns = new Map<number, Node[]>();
  for (const { node } of captures.return) {
    const isAround = (scope: { id: number; isFunction: boolean }) =>
      scope.isFunction && scope.id !== node.id;
    append(returns, declarations.scopes.at(node.startIndex, isAround).id, node);
  }
  for (const { fact, capture, holder, steps } of declarations.symbols) {
    if (capture.owner) fact.owner = expressions.of(capture.owner);
    if (CONTAINERS.has(fact.kind) && fact.kind !== 'type') continue;
    let type: number;
    if (FUNCTIONS.has(fact.kind)) {
      const stated = capture.type ?? typeOf(holder);
      const returned = stated ? [stated] : (returns.get(holder.id) ?? []).slice(0, MAX_RETURNS);
      type = expressions.union(returned.map((node) => expressions.of(node)));
    } else type = expressions.declared(capture, steps);
    if (type >= 0) fact.type = type;
  }
  for (const { node } of captures.base) {
    const type = declarations.around(node.startIndex, ({ fact }) => CONTAINERS.has(fact.kind));
    if (type) type.fact.bases = [...(type.fact.bases ?? []), expressions.of(node)];
  }
}

/** Gives the exports that are not declarations, and marks each definition that any export names. */
function readExports(
  captures: Captures,
  { symbols }: Declarations,
  expressions: Expressions,
): Links['exports'] {
  const listed = captures.export.filter(({ value }) => value);
  const declarations = new Set(captures.export.map(({ node }) => node));
  const names = new Set(listed.flatMap(({ value }) => expressions.namesIn(value)));
  for (const { fact, capture } of symbols) {
    const isListed = fact.parent === NONE && names.has(fact.name);
    if (!fact.isLocal && (isListed || declarations.has(capture.node))) fact.isExported = true;
  }
  return listed.map(({ key, value, variant }) => [
    key ? unquote(key.text) : (variant ?? '='),
    expressions.of(value),
  ]);
}

export function extract(
  language: Language,
  text: string,
  captures: Captures,
  nodeCount: number,
  rewritten: Rewritten['macros'] = [],
): Omit<Facts, 'errors'> {
  if (language.readName) narrowNames(captures, language.readName);
  const layout = new Layout(text, captures);
  const declarations = new Declarations(language, captures, layout);
  const expressions = new Expressions(language, captures, declarations, nodeCount);
  addTypes(captures, declarations, expressions);

  const references = new References(language, declarations, expressions, layout.lines);
  for (const { name, start } of rewritten)
    references.add(expressions.add(['macro', name]), { startIndex: start }, true);
  references.read(text, captures);

  const exports = readExports(captures, declarations, expressions);
  const [declared] = captures.package;
  return {
    symbols: declarations.symbols.map(({ fact }) => fact),
    links: {
      ...(declared && { namespace: declared.node.text.replaceAll('\\', '.') }),
      imports: declarations.imports,
      exports,
    },
    expressions: expressions.table,
    references: references.list,
  };
}
