import type { Language } from '../languages/language.ts';
import type { Span, SymbolKind } from '../types.ts';
import { type Capture, type Captures, mergeByName, unquote } from './captures.ts';
import {
  CONTAINERS,
  FUNCTIONS,
  type ImportFact,
  MEMBERS,
  NONE,
  type SymbolFact,
  TITLED,
  TYPES,
} from './facts.ts';
import { type Layout, oneLine } from './layout.ts';
import { Nest, outermostFirst } from './positions.ts';
import { type Scope, Scopes, type Step } from './scopes.ts';
import type { Node } from './tree.ts';

export interface Declared extends Span {
  index: number;
  fact: SymbolFact;
  capture: Capture;
  /** The node that has its body and type: the function, where a name is given to one. */
  holder: Node;
  steps: readonly Step[];
}

interface Candidate extends Span {
  capture: Capture;
  name: Node;
  steps: readonly Step[];
}

const TEST_MARK = /[@[](?:\w+(?:::|\.))*(?:test|rstest|cfg\(test|\w*Test|TestMethod|Fact|Theory)\b/;

/** Sorts what a file declares into symbols, which are indexed, and locals, which only shadow. */
export class Declarations {
  readonly symbols: Declared[] = [];
  readonly imports: ImportFact[] = [];
  readonly scopes: Scopes;
  /** The nodes that give a name, and so are no use of it. */
  readonly names = new Set<number>();
  readonly #nest: Nest<Declared>;
  readonly #language: Language;
  readonly #layout: Layout;
  readonly #functions: Set<number>;
  readonly #open: Declared[] = [];
  readonly #members = new Set<string>();

  constructor(language: Language, captures: Captures, layout: Layout) {
    this.#language = language;
    this.#layout = layout;
    this.scopes = new Scopes(captures, language.hoists ?? false);
    this.#functions = new Set(
      captures.scope.filter(({ variant }) => variant === 'function').map(({ node }) => node.id),
    );
    const candidates = this.#candidates(captures).sort(
      (a, b) => outermostFirst(a, b) || a.name.startIndex - b.name.startIndex,
    );
    const imported = new Nest(captures.import.map(({ node }) => layout.spanOf(node)));
    const assignedFields: Candidate[] = [];
    for (const candidate of candidates) {
      const { owner, variant } = candidate.capture;
      const isOwn = owner ? language.selfNames?.includes(owner.text) : variant === 'property';
      if (isOwn) assignedFields.push(candidate);
      else this.#declare(candidate, imported);
    }
    this.#nest = new Nest(this.symbols);
    for (const field of assignedFields) this.#declareAssignedField(field);
    const imports = [...mergeByName(captures.import).values()];
    for (const capture of imports.sort((a, b) => a.node.id - b.node.id)) this.#import(capture);
  }

  around(offset: number, test?: (symbol: Declared) => boolean): Declared | undefined {
    return this.#nest.at(offset, test);
  }

  /** The innermost module, or type too if its members need no receiver. */
  containerAt(offset: number): number {
    const isOpen = ({ fact }: Declared) =>
      fact.kind === 'module' ||
      (this.#language.hasImplicitSelf === true && (TYPES.has(fact.kind) || 'ownerName' in fact));
    return this.around(offset, isOpen)?.index ?? NONE;
  }

  #candidates(captures: Captures): Candidate[] {
    const identifiers = new Set(
      captures.identifier.filter(({ node }) => node.children.length > 0).map(({ node }) => node.id),
    );
    const isName = (node: Node) => identifiers.has(node.id) || node.children.length === 0;
    const definitions = mergeByName(captures.definition);
    const bindings = mergeByName([...captures.variable, ...captures.local]);
    const candidates: Candidate[] = [];
    const add = (capture: Capture, name: Node, steps: readonly Step[]) => {
      const { start, end } = this.#layout.spanOf(capture.node);
      candidates.push({ start, end, capture, name, steps });
      if (capture.variant !== 'impl') this.names.add(name.id);
    };
    for (const capture of definitions.values()) add(capture, capture.name as Node, []);
    for (const capture of bindings.values())
      for (const { name, steps } of this.scopes.namesIn(capture.name as Node, isName))
        if (!this.names.has(name.id) || definitions.get(name.id)?.variant === 'property')
          add(capture, name, steps);
    return candidates;
  }

  /** Directly in the file, or in the body of a module or type. */
  #isStatic(scope: Scope, outer: Declared | undefined): boolean {
    if (!outer) return scope.start === -1;
    const bodyStart = outer.fact.offsets[7] ?? outer.start;
    return CONTAINERS.has(outer.fact.kind) && scope.start <= bodyStart;
  }

  #declare(candidate: Candidate, imported: Nest<Span>): void {
    const { capture, name, steps, start, end } = candidate;
    const open = this.#open;
    const isAround = (outer: Declared) => outer.end >= end && outer.start < start;
    while (open.length > 0 && !isAround(open.at(-1) as Declared)) open.pop();
    // In `typedef struct S {…} T`, the struct is not a member of the alias.
    const isAliased = open.at(-1)?.fact.kind === 'type' && TYPES.has(capture.variant as SymbolKind);
    const outer = open.at(isAliased ? -2 : -1);
    const isDefinition = capture.role === 'definition';
    const scope = isDefinition
      ? this.scopes.at(start, (one) => one.id !== capture.node.id && one.end >= end)
      : this.scopes.at(name.startIndex, (one) => capture.variant !== 'hoisted' || one.isFunction);
    const isStatic = this.#isStatic(scope, outer);
    const isSymbol =
      isDefinition || (capture.role === 'variable' && isStatic && !holdsImport(capture, imported));
    if (!isSymbol) {
      const from =
        capture.variant === 'early'
          ? start
          : (capture.value ?? capture.items ?? capture.node).endIndex;
      this.scopes.declare(scope, name.text, { from, declaration: capture, steps });
      return;
    }
    const symbol = this.#add(candidate, outer, isStatic);
    if (!symbol) return;
    open.push(symbol);
    const { kind, name: text } = symbol.fact;
    if (!isStatic && !MEMBERS.has(kind) && !TITLED.has(kind) && kind !== 'impl')
      this.scopes.declare(scope, text, { from: 0, expression: ['symbol', symbol.index] });
  }

  /** `self.x = …`, or a parameter that is a property, defines a field of the class, unless that has one. */
  #declareAssignedField(field: Candidate): void {
    const type = this.around(field.start, ({ fact }) => TYPES.has(fact.kind));
    const isNew = !this.#members.has(`${type?.index} ${field.name.text}`);
    field.capture = { ...field.capture, owner: undefined, variant: 'field' };
    if (type && isNew) this.#add(field, type, true);
    else this.names.delete(field.name.id);
  }

  #kindOf({ role, variant }: Capture, name: string, outer: SymbolFact | undefined): SymbolKind {
    const plain = variant === 'constant' ? variant : 'variable';
    const kind = role === 'definition' ? (variant as SymbolKind) : plain;
    if (!outer || !TYPES.has(outer.kind)) return kind;
    if (kind === 'variable') return 'field';
    if (kind !== 'function' && kind !== 'method') return kind;
    const isConstructor =
      name === this.#language.constructorName ||
      (name === outer.name && this.#language.hasImplicitSelf);
    return isConstructor ? 'constructor' : 'method';
  }

  #add(candidate: Candidate, outer: Declared | undefined, isStatic: boolean): Declared | undefined {
    const { capture, name: nameNode, steps, start, end } = candidate;
    const layout = this.#layout;
    const written = nameNode.text;
    const name =
      capture.variant === 'impl' ? typeName(written) : oneLine(unquote(written)).replace(/^:/, '');
    if (name === '' || name === '_') return undefined;
    const owner = capture.owner?.text;
    const plainKind = this.#kindOf(capture, name, isStatic ? outer?.fact : undefined);
    const kind = owner && plainKind === 'function' ? 'method' : plainKind;
    const value = FUNCTIONS.has(kind) ? (capture.value ?? capture.node.field('value')) : undefined;
    const holder = value && this.#functions.has(value.id) ? value : capture.node;
    const body = capture.body ?? holder.field('body');
    const offsets = layout.offsets(candidate, nameNode, body);
    const { lines } = layout;
    const fact: SymbolFact = {
      name,
      kind,
      parent: outer?.index ?? NONE,
      lines: [lines.lineAt(offsets[0]), lines.lineAt(nameNode.startIndex), lines.lineAt(end - 1)],
      offsets,
      signature: layout.signature(offsets, !body && (!FUNCTIONS.has(kind) || kind === 'macro')),
    };
    if (TEST_MARK.test(layout.decorators(offsets))) fact.isTest = true;
    if (owner) fact.ownerName = typeName(owner);
    const isVisible = this.#language.isExported(layout.modifiers(offsets), fact, outer?.fact);
    if (!isStatic) fact.isLocal = true;
    else if (isVisible) fact.isExported = true;
    const symbol = { start, end, index: this.symbols.length, fact, capture, holder, steps };
    this.symbols.push(symbol);
    if (outer) this.#members.add(`${outer.index} ${name}`);
    return symbol;
  }

  #import({ node, value }: Capture): void {
    const span = this.#layout.spanOf(node);
    const { lines } = this.#layout;
    const scope = this.scopes.at(span.start);
    const outer = this.around(span.start);
    const isStatic = this.#isStatic(scope, outer);
    for (const read of this.#language.readImports?.(node, value) ?? []) {
      const index = this.imports.length;
      this.imports.push({
        ...read,
        line: lines.lineAt(span.start),
        endLine: lines.lineAt(span.end - 1),
        span,
        container: this.containerAt(span.start),
        ...(!isStatic && { isLocal: true }),
      });
      if (isStatic) continue;
      for (const { name, local } of read.names)
        this.scopes.declare(scope, local, { from: 0, expression: ['import', index, name] });
    }
  }
}

/** `const x = require('x')` names another module's symbol, and defines none. */
function holdsImport({ node, value }: Capture, imported: Nest<Span>): boolean {
  const held = value ?? node.field('value');
  if (!held) return false;
  const start = held.startIndex;
  const call = imported.at(start) ?? imported.at(start + 'await '.length);
  return call !== undefined && !/[(\n]/.test(held.text.slice(call.end - start));
}

/** `Queue` from `*ns::Queue<T>`. */
const typeName = (text: string): string =>
  /[\p{L}\p{N}_$]+(?=[^\p{L}\p{N}_$]*$)/u.exec(text.replace(/(?<=.)[<[].*/s, ''))?.[0] ?? text;
