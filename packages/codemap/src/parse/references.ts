import type { Language } from '../languages/language.ts';
import type { Span } from '../types.ts';
import { type Capture, type Captures, typeOf } from './captures.ts';
import type { Declarations } from './declarations.ts';
import type { Expressions } from './expressions.ts';
import { lastName, NONE, type Reference } from './facts.ts';
import { type LineIndex, Nest } from './positions.ts';
import type { Binding } from './scopes.ts';
import { TokenReader } from './tokens.ts';
import type { Node } from './tree.ts';

const spanOf = ({ node }: Capture): Span => ({ start: node.startIndex, end: node.endIndex });

/** Every use of a name that is not merely a local variable. */
export class References {
  readonly list: Reference[] = [];
  readonly #language: Language;
  readonly #declarations: Declarations;
  readonly #expressions: Expressions;
  readonly #lines: LineIndex;
  /** A use that is repeated on a line is listed once. */
  readonly #lastLines = new Map<number, number>();

  constructor(
    language: Language,
    declarations: Declarations,
    expressions: Expressions,
    lines: LineIndex,
  ) {
    this.#lines = lines;
    this.#language = language;
    this.#declarations = declarations;
    this.#expressions = expressions;
  }

  read(text: string, captures: Captures): void {
    const expressions = this.#expressions;
    const ignored = new Nest([...captures.ignore, ...captures.import].map(spanOf));
    const tokens = new TokenReader(text, captures.tokens.map(spanOf), expressions);
    const taken = new Set(this.#declarations.names);
    const called = new Set<number>();

    for (const call of captures.call) {
      if (expressions.shapeOf(call.node)?.role === 'import') continue;
      if (call.name) {
        taken.add(call.name.id);
        this.add(expressions.callee(call), call.name, true);
      } else if (call.inner) called.add(this.#unwrapped(call.inner).id);
    }
    for (const { node, name } of captures.member) {
      if (!name || taken.has(name.id)) continue;
      taken.add(name.id);
      if (!ignored.at(name.startIndex)) this.add(expressions.of(node), name, called.has(node.id));
    }
    for (const { node } of captures.identifier) {
      const start = node.startIndex;
      if (taken.has(node.id) || ignored.at(start)) continue;
      const end = node.endIndex;
      const name = text.slice(start, end);
      const token = tokens.read(name, start, end);
      if (token && !token.isHead) this.add(token.expression, node, token.isCall);
      else this.#addName(node, name, token?.isCall ?? called.has(node.id));
    }
    this.list.sort((a, b) => a[1] - b[1]);
  }

  add(target: number, at: Pick<Node, 'startIndex'>, isCall: boolean, known?: string): void {
    const name = lastName(this.#expressions.table, target) ?? known;
    if (name === undefined) return;
    const line = this.#lines.lineAt(at.startIndex);
    const key = 2 * target + Number(isCall);
    if (this.#lastLines.get(key) === line) return;
    this.#lastLines.set(key, line);
    const from = this.#declarations.around(at.startIndex)?.index ?? NONE;
    this.list.push([name, line, from, isCall ? 1 : 0, target]);
  }

  #addName(node: Node, name: string, isCall: boolean): void {
    const { selfNames, superNames } = this.#language;
    const expressions = this.#expressions;
    if (selfNames?.includes(name) || superNames?.includes(name)) return;
    const binding = this.#declarations.scopes.lookUp(name, node.startIndex);
    if (binding?.declaration && !this.#isAlias(binding, node, isCall)) return;
    const isBareCall = this.#language.callsBareNames === true && /^[a-z_]/.test(name);
    this.add(expressions.of(node), node, isCall || isBareCall, binding?.expression && name);
  }

  /** A local stands for another definition if it was taken from a module, or is called. */
  #isAlias({ declaration, steps }: Binding, use: Node, isCall: boolean): boolean {
    if (!declaration || (!isCall && declaration.role === 'local')) return false;
    if (isCall) return Boolean(steps?.length) || !(declaration.type ?? typeOf(declaration.node));
    if (this.#declarations.imports.length === 0 || !this.#language.hasImportCalls) return false;
    const { table } = this.#expressions;
    const held = table[this.#expressions.of(use)];
    return (held?.[0] === '.' ? table[held[1]] : held)?.[0] === 'import';
  }

  /** `f` of `(f)` and `f::<T>`. */
  #unwrapped(node: Node): Node {
    let inner = node;
    for (;;) {
      const shape = this.#expressions.shapeOf(inner);
      if (shape?.role !== 'same' && shape?.role !== 'generic') return inner;
      const next = shape.inner ?? inner.lastNamedChild;
      if (!next) return inner;
      inner = next;
    }
  }
}
