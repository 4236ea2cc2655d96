import type { Language } from '../languages/language.ts';
import { type Capture, type Captures, type Role, typeOf, unquote } from './captures.ts';
import type { Declarations, Declared } from './declarations.ts';
import { type Expression, NONE, TYPES } from './facts.ts';
import type { Binding, Step } from './scopes.ts';
import type { Node } from './tree.ts';

/** Where several patterns match a node, the later role here, or else the later pattern, says what it is. */
const SHAPES: readonly Role[] = [
  'builtin',
  'identifier',
  'record',
  'union',
  'list',
  'element',
  'member',
  'call',
  'generic',
  'same',
  'import',
];
const MAX_DEPTH = 200;
const MAX_ENTRIES = 400;

/** Reads nodes into the file's table of expressions, in which each stands once. */
export class Expressions {
  readonly table: Expression[] = [];
  readonly #indexes = new Map<string, number>();
  /** These two are by node. */
  readonly #shapes: (Capture | undefined)[];
  readonly #read: (number | undefined)[];
  readonly #bound = new Map<Binding, number>();
  readonly #assigned = new Map<Binding, Node>();
  readonly #defined = new Map<number, Declared>();
  readonly #imports: Map<number, number>;
  readonly #language: Language;
  readonly #declarations: Declarations;
  #depth = 0;

  constructor(
    language: Language,
    captures: Captures,
    declarations: Declarations,
    nodeCount: number,
  ) {
    this.#language = language;
    this.#declarations = declarations;
    this.#imports = new Map(declarations.imports.map(({ span }, index) => [span.start, index]));
    this.#shapes = new Array(nodeCount);
    this.#read = new Array(nodeCount);
    for (const role of SHAPES)
      for (const shape of captures[role]) this.#shapes[shape.node.id] = shape;
    for (const symbol of declarations.symbols) {
      this.#defined.set(symbol.capture.node.id, symbol);
      this.#defined.set(symbol.holder.id, symbol);
    }
    for (const { name, value } of captures.assignment) {
      const binding = name && declarations.scopes.lookUp(name.text, name.startIndex);
      if (binding && value && !this.#assigned.has(binding)) this.#assigned.set(binding, value);
    }
  }

  shapeOf(node: Node): Capture | undefined {
    return this.#shapes[node.id];
  }

  add(expression: Expression): number {
    const key =
      expression.length > 3
        ? expression.join()
        : `${expression[0]},${expression[1]},${expression[2]}`;
    let index = this.#indexes.get(key);
    if (index === undefined) {
      index = this.table.push(expression) - 1;
      this.#indexes.set(key, index);
    }
    return index;
  }

  /** What is done to an unknown value gives an unknown value. */
  derive(op: '()' | '[]', inner: number): number {
    return inner === NONE ? NONE : this.add([op, inner]);
  }

  union(options: readonly number[]): number {
    const known = [...new Set(options)].filter((option) => option !== NONE);
    return known.length > 1 ? this.add(['|', ...known]) : (known[0] ?? NONE);
  }

  of(node: Node | undefined): number {
    if (!node || this.#depth > MAX_DEPTH) return NONE;
    let index = this.#read[node.id];
    if (index !== undefined) return index;
    this.#read[node.id] = NONE;
    this.#depth++;
    index = this.#readNode(node);
    this.#depth--;
    this.#read[node.id] = index;
    return index;
  }

  /** What a declaration gives its name: its type if it states one, else its value. */
  declared(capture: Capture, steps: readonly Step[] = []): number {
    const { node, name, items } = capture;
    const own = (part: Node | undefined) => (part?.id === name?.id ? undefined : part);
    let whole = items
      ? this.derive('[]', this.of(items))
      : this.of(capture.type ?? own(typeOf(node)));
    if (whole === NONE && !items) whole = this.of(capture.value ?? own(node.field('value')));
    return steps.reduce((outer, step) => {
      if (step === 'unknown') return NONE;
      if (step === 'element') return this.derive('[]', outer);
      return this.add(['.', outer, unquote(step.key.text)]);
    }, whole);
  }

  /** The plain names that a value is, or that its entries are. */
  namesIn(node: Node | undefined): string[] {
    const whole = this.table[this.of(node)];
    const parts = whole?.[0] === '{}' ? whole[1].map(([, value]) => this.table[value]) : [whole];
    return parts.flatMap((part) => (part?.[0] === 'name' ? [part[1]] : []));
  }

  named(name: string, offset: number): number {
    const receiver = this.#receiver(name, offset);
    if (receiver !== undefined) return receiver;
    const binding = this.#declarations.scopes.lookUp(name, offset);
    if (binding) return this.#held(binding);
    return this.add(['name', name, this.#declarations.containerAt(offset)]);
  }

  #receiver(name: string, offset: number): number | undefined {
    const { selfNames, superNames } = this.#language;
    const op = selfNames?.includes(name) ? 'self' : superNames?.includes(name) && 'super';
    if (!op) return undefined;
    const symbol = this.#declarations.around(
      offset,
      ({ fact }) =>
        TYPES.has(fact.kind) || (fact.kind === 'method' && (fact.isLocal ?? 'ownerName' in fact)),
    );
    return symbol && this.add([op, symbol.index]);
  }

  #held(binding: Binding): number {
    let index = this.#bound.get(binding);
    if (index !== undefined) return index;
    const { expression, declaration, steps } = binding;
    this.#bound.set(binding, NONE);
    index = expression ? this.add(expression) : this.declared(declaration as Capture, steps);
    if (index === NONE) index = this.of(this.#assigned.get(binding));
    this.#bound.set(binding, index);
    return index;
  }

  #readNode(node: Node): number {
    const symbol = this.#defined.get(node.id);
    const shape = this.#shapes[node.id];
    if (symbol && !shape) return this.add(['symbol', symbol.index]);
    if (!shape) return NONE;
    const { inner, name } = shape;
    switch (shape.role) {
      case 'identifier':
        return this.named(node.text, node.startIndex);
      case 'member':
        return name ? this.#member(this.of(inner), name) : NONE;
      case 'call':
        return this.derive('()', this.callee(shape));
      case 'same':
        return this.of(inner ?? node.lastNamedChild);
      case 'element':
        return this.derive('[]', this.of(inner));
      case 'list':
        return this.add(['<>', this.add(['builtin']), this.of(inner)]);
      case 'generic':
        return this.#applied(this.of(inner), shape.items);
      case 'union':
        return this.union(node.namedChildren.map((option) => this.of(option)));
      case 'record':
        return this.#record(node);
      case 'import': {
        const imported = this.#imports.get(node.startIndex);
        return imported === undefined ? NONE : this.add(['import', imported, '*']);
      }
      default:
        return this.add(['builtin']);
    }
  }

  /** A call either has a callee, or a `name` with the receiver, if there is one, as `owner`. */
  callee({ inner, name, owner, variant }: Capture): number {
    if (!name) return this.of(inner);
    if (variant === 'macro') return this.add(['macro', name.text]);
    if (owner) return this.add(['.', this.of(owner), this.#memberName(name)]);
    return this.add(['name', name.text, this.#declarations.containerAt(name.startIndex)]);
  }

  /** C++ nests to the right: the name in `a::b::f<T>` is all of `b::f<T>`. */
  #member(object: number, name: Node): number {
    const { role, inner, items, name: rest } = this.shapeOf(name) ?? {};
    if (!inner) return this.add(['.', object, this.#memberName(name)]);
    const first = this.#member(object, inner);
    if (role === 'generic') return this.#applied(first, items);
    return rest ? this.#member(first, rest) : first;
  }

  #applied(base: number, parameters: Node | undefined): number {
    return this.add(['<>', base, ...(parameters?.namedChildren ?? []).map((one) => this.of(one))]);
  }

  #memberName(name: Node): string {
    return unquote(name.text);
  }

  #record(node: Node): number {
    if (node.children.length > MAX_ENTRIES) return NONE;
    const entries: [string, number][] = [];
    const spread: number[] = [];
    for (const child of node.namedChildren) {
      const symbol = this.#defined.get(child.id);
      const key = child.field('key') ?? child.field('name');
      if (symbol) entries.push([symbol.fact.name, this.add(['symbol', symbol.index])]);
      else if (key)
        entries.push([this.#memberName(key), this.of(child.field('value') ?? typeOf(child))]);
      else if (this.shapeOf(child)?.role === 'identifier')
        entries.push([child.text, this.of(child)]);
      else spread.push(this.of(child));
    }
    return this.union([this.add(['{}', entries]), ...spread]);
  }
}
