import type { Span } from '../types.ts';
import type { Captures } from './captures.ts';
import type { Offsets } from './facts.ts';
import { LineIndex } from './positions.ts';
import type { Node } from './tree.ts';

const MAX_SIGNATURE = 400;
const MODIFIER = new RegExp(
  `(?:${[
    'pub(?:\\s*\\([^)]*\\))?|extern(?:\\s*"[^"]*")?|const(?=\\s+(?:unsafe|async|fn|enum)\\b)',
    'export|default|declare|public|private|protected|internal|fileprivate|open|static|final',
    'abstract|sealed|override|virtual|readonly|async|unsafe|inline|partial|suspend|mutating',
    'synchronized|native|constexpr|explicit|lateinit|data(?=\\s+class)',
  ].join('|')})\\s+(?![\\s(=:<?!;])`,
  'y',
);
const SPACE = /\s*/y;
/** Rust's `//!` and `#![…]` belong to the module, and `#!`, pragmas and licences to the file. */
const OF_THE_FILE =
  /(?:\/[/*]!|#!|\/\/\/ *<reference |[/*#\s-]{1,12}(?:@ts-(?:no)?check|@jsx|(?:en)?coding[:=]|frozen_string_literal:|SPDX-|Copyright (?:[(©]|\d)))/y;

const isSpace = (code: number) => code === 32 || (code >= 9 && code <= 13);

export const oneLine = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/([([]) |,? ([)\]])/g, '$1$2')
    .trim();

/** Where a definition's comments, decorators and modifiers start, and where it ends. */
export class Layout {
  readonly lines: LineIndex;
  readonly #text: string;
  readonly #wrappers = new Map<number, Node>();
  readonly #comments = new Map<number, number>();
  readonly #commentEnds = new Map<number, number>();
  readonly #decoratorStarts = new Map<number, number>();
  readonly #decoratorEnds = new Map<number, number>();

  constructor(text: string, captures: Captures) {
    this.#text = text;
    this.lines = new LineIndex(text);
    for (const { node, inner } of captures.wrapper) if (inner) this.#wrappers.set(inner.id, node);
    for (const { node } of captures.comment) {
      const end = this.#trimEnd(node.endIndex);
      this.#comments.set(end, node.startIndex);
      this.#commentEnds.set(node.startIndex, end);
    }
    for (const { node } of captures.decorator) {
      const end = this.#trimEnd(node.endIndex);
      this.#decoratorStarts.set(end, node.startIndex);
      this.#decoratorEnds.set(node.startIndex, end);
    }
  }

  /** The node with whatever only wraps it, such as an `export` statement. */
  spanOf(node: Node): Span {
    let outer = node;
    for (let next: Node | undefined = node; next; next = this.#wrappers.get(next.id)) outer = next;
    return { start: outer.startIndex, end: this.#trimEnd(outer.endIndex) };
  }

  offsets({ start, end }: Span, name: Node, body: Node | undefined): Offsets {
    const { full, decorated } = this.#before(start);
    const declaration = this.#afterDecorators(start, name.startIndex);
    const bare = this.#afterModifiers(declaration, name.startIndex);
    const offsets: Offsets = [
      full,
      decorated,
      declaration,
      bare,
      end,
      name.startIndex,
      name.endIndex,
    ];
    if (body) offsets.push(body.startIndex, Math.min(body.endIndex, end));
    return offsets;
  }

  decorators([, decorated, declaration]: Offsets): string {
    return this.#text.slice(decorated, declaration);
  }

  modifiers([, , declaration, bare]: Offsets): string {
    return this.#text.slice(declaration, bare);
  }

  /** Up to the body; or the first line, of a declaration that holds a value. */
  signature([, , start, , end, , nameEnd, bodyStart]: Offsets, isBrief: boolean): string {
    let text = this.#text.slice(start, Math.min(bodyStart ?? end, start + 4 * MAX_SIGNATURE));
    const lineEnd = isBrief ? text.indexOf('\n', nameEnd - start) : -1;
    if (lineEnd !== -1) text = text.slice(0, lineEnd);
    const signature = oneLine(this.#withoutComments(text, start)).replace(/ ?[{:;,=]$/, '');
    return signature.length > MAX_SIGNATURE ? `${signature.slice(0, MAX_SIGNATURE)}…` : signature;
  }

  #withoutComments(text: string, start: number): string {
    let [kept, from] = ['', 0];
    for (const { index } of text.matchAll(/\/[/*]|#/g)) {
      const end = this.#commentEnds.get(start + index);
      if (end === undefined || index < from) continue;
      kept += text.slice(from, index);
      from = end - start;
    }
    return kept + text.slice(from);
  }

  #trimEnd(offset: number): number {
    let end = offset;
    while (isSpace(this.#text.charCodeAt(end - 1))) end--;
    return end;
  }

  #skipSpace(offset: number): number {
    SPACE.lastIndex = offset;
    SPACE.test(this.#text);
    return SPACE.lastIndex;
  }

  #before(start: number): { full: number; decorated: number } {
    let [full, decorated] = [start, start];
    for (;;) {
      const end = this.#trimEnd(full);
      const decorator = this.#decoratorStarts.get(end);
      const next = decorator ?? this.#comments.get(end);
      if (next === undefined) break;
      OF_THE_FILE.lastIndex = next;
      if (OF_THE_FILE.test(this.#text)) break;
      if (decorator !== undefined) decorated = decorator;
      else if (!this.#isAbove(next, end, full)) break;
      full = next;
    }
    return { full, decorated };
  }

  /** A comment belongs to what follows if it starts its line and no blank line parts them. */
  #isAbove(start: number, end: number, following: number): boolean {
    const { lines } = this;
    const before = this.#trimEnd(start);
    const startsLine =
      before <= (this.#text.startsWith('\uFEFF') ? 1 : 0) ||
      lines.lineAt(before - 1) < lines.lineAt(start);
    return startsLine && lines.lineAt(following) - lines.lineAt(end - 1) <= 1;
  }

  #afterDecorators(start: number, limit: number): number {
    let at = start;
    for (;;) {
      const end = this.#decoratorEnds.get(at) ?? this.#commentEnds.get(at);
      if (end === undefined || end > limit) return at;
      at = this.#skipSpace(end);
    }
  }

  #afterModifiers(start: number, limit: number): number {
    let at = start;
    for (MODIFIER.lastIndex = at; MODIFIER.test(this.#text) && MODIFIER.lastIndex <= limit; )
      at = MODIFIER.lastIndex;
    return at;
  }
}
