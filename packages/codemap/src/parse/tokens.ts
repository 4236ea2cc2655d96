import type { Span } from '../types.ts';
import type { Expressions } from './expressions.ts';
import { NONE } from './facts.ts';
import { Nest } from './positions.ts';

export interface Token {
  expression: number;
  isCall: boolean;
  /** It starts a path, so it may be a local variable. */
  isHead: boolean;
}

const LOOK_BACK = 120;
const JOINED = /(?<!\.)\s*(?:\.|::)\s*$/;
const DECLARED = /\b(?:fn|struct|enum|trait|type|mod|let|mut)\s+$/;
const FOLLOWING =
  /(?<macro>!(?=\s*[([{]))|(?:::<[^()\n]{0,200}>)?\s*(?<call>\()|(?<label>\s*:(?!:))/y;

/** Reads paths and calls out of a macro's arguments, which the grammar leaves as bare tokens. */
export class TokenReader {
  readonly #text: string;
  readonly #groups: Nest<Span>;
  readonly #groupEnds: Map<number, number>;
  readonly #expressions: Expressions;
  readonly #endingAt = new Map<number, number>();

  constructor(text: string, groups: readonly Span[], expressions: Expressions) {
    this.#text = text;
    this.#groups = new Nest(groups);
    this.#groupEnds = new Map(groups.map(({ start, end }) => [start, end]));
    this.#expressions = expressions;
  }

  /** Takes names in the order of the text, and gives nothing for one outside a macro. */
  read(name: string, start: number, end: number): Token | undefined {
    if (!this.#groups.at(start)) return undefined;
    const expressions = this.#expressions;
    const before = this.#text.slice(Math.max(0, start - LOOK_BACK), start);
    FOLLOWING.lastIndex = end;
    const { macro, call, label } = FOLLOWING.exec(this.#text)?.groups ?? {};
    if (label || DECLARED.test(before.slice(-10)))
      return { expression: NONE, isCall: false, isHead: false };
    if (macro) return { expression: expressions.add(['macro', name]), isCall: true, isHead: false };

    const callEnd = call ? this.#groupEnds.get(FOLLOWING.lastIndex - 1) : undefined;
    const joint = /[.:]$/.test(before.trimEnd()) ? JOINED.exec(before)?.[0] : undefined;
    const expression = joint
      ? expressions.add(['.', this.#endingAt.get(start - joint.length) ?? NONE, name])
      : expressions.named(name.replace('$crate', 'crate'), start);
    this.#endingAt.set(end, expression);
    if (callEnd) this.#endingAt.set(callEnd, expressions.derive('()', expression));
    return { expression, isCall: call !== undefined, isHead: !joint };
  }
}
