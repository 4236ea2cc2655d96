import { append, remember } from '../collections.ts';
import type { Span } from '../types.ts';
import type { Capture, Captures } from './captures.ts';
import type { Expression } from './facts.ts';
import { lastAtMost, Nest } from './positions.ts';
import type { Node } from './tree.ts';

/** How a destructuring pattern reaches one of its names from the whole value. */
export type Step = { key: Node } | 'element' | 'unknown';

/** A name that is declared inside a function or block. */
export interface Binding {
  /** Uses before this offset mean another declaration, unless the language hoists. */
  from: number;
  /** Known at once for a definition or an import; otherwise read from the declaration. */
  expression?: Expression;
  declaration?: Capture;
  steps?: readonly Step[];
}

export interface Scope extends Span {
  id: number;
  isFunction: boolean;
  bindings?: Map<string, Binding[]>;
}

const startOf = ({ from }: Binding) => from;

export class Scopes {
  readonly #file: Scope = { start: -1, end: Number.POSITIVE_INFINITY, id: -1, isFunction: true };
  readonly #nest: Nest<Scope>;
  readonly #parts = new Map<number, Capture[]>();
  readonly #hoists: boolean;

  constructor(captures: Captures, hoists: boolean) {
    const scopes = captures.scope.map(({ node, variant }) => ({
      start: node.startIndex,
      end: node.endIndex,
      id: node.id,
      isFunction: variant === 'function',
    }));
    this.#nest = new Nest([this.#file, ...scopes]);
    this.#hoists = hoists;
    for (const part of captures.pattern) append(this.#parts, part.node.id, part);
  }

  at(offset: number, test?: (scope: Scope) => boolean): Scope {
    return this.#nest.at(offset, test) ?? this.#file;
  }

  declare(scope: Scope, name: string, binding: Binding): void {
    scope.bindings ??= new Map();
    const bindings = remember(scope.bindings, name, () => []);
    bindings.splice(lastAtMost(bindings, startOf, binding.from) + 1, 0, binding);
  }

  lookUp(name: string, offset: number): Binding | undefined {
    let scope: Scope | undefined = this.at(offset);
    for (; scope; scope = this.#nest.parentOf(scope)) {
      const bindings = scope.bindings?.get(name);
      if (!bindings) continue;
      const latest = bindings[lastAtMost(bindings, startOf, offset)];
      if (latest || this.#hoists) return latest ?? bindings[0];
    }
    return undefined;
  }

  /** The names that a pattern binds. One that is a single name binds that. */
  namesIn(pattern: Node, isName: (node: Node) => boolean): { name: Node; steps: Step[] }[] {
    const names: { name: Node; steps: Step[] }[] = [];
    const pending = [{ name: pattern, steps: [] as Step[] }];
    for (let next = pending.pop(); next; next = pending.pop()) {
      const parts = this.#parts.get(next.name.id);
      if (!parts && isName(next.name)) names.push(next);
      for (const { name, key, variant } of parts ?? []) {
        const step = key ? { key } : (variant as Step | undefined);
        if (name) pending.push({ name, steps: step ? [...next.steps, step] : next.steps });
      }
    }
    return names;
  }
}
