import { mask } from '../edit/mask.ts';
import { languageOf } from '../languages/index.ts';
import { LineIndex } from '../parse/positions.ts';
import type { Project } from '../store/project.ts';
import type { Span } from '../types.ts';

const COMPONENT = /\.(?:vue|svelte|astro)$/;
const OPENERS = '([{';
const CLOSERS = ')]}';

/** The index of the bracket that closes the one at `open`, or the text's length. */
export function closerOf(masked: string, open: number): number {
  let depth = 0;
  for (let at = open; at < masked.length; at++) {
    const char = masked.charAt(at);
    if (OPENERS.includes(char)) depth++;
    else if (CLOSERS.includes(char) && --depth === 0) return at;
  }
  return masked.length;
}

/** Splits at separators that are outside every bracket. Empty parts are left out. */
export function splitSpans(
  masked: string,
  { start, end }: Span,
  separator = ',',
  hasGenerics = false,
): Span[] {
  const spans: Span[] = [];
  let [from, depth] = [start, 0];
  for (let at = start; at <= end; at++) {
    const char = masked.charAt(at);
    if (at === end || (depth === 0 && char === separator)) {
      const part = masked.slice(from, at);
      const span = { start: at - part.trimStart().length, end: from + part.trimEnd().length };
      if (span.start < span.end) spans.push(span);
      from = at + 1;
    } else if (OPENERS.includes(char) || (hasGenerics && char === '<')) depth++;
    else if (CLOSERS.includes(char)) depth--;
    else if (hasGenerics && char === '>' && !'=-'.includes(masked.charAt(at - 1)) && depth > 0)
      depth--;
  }
  return spans;
}

/** What a plain string literal holds. */
export const literalOf = (code: string | undefined): string | undefined =>
  /^[rf@]?(["'`])((?:(?!\1).)*)\1$/.exec(code ?? '')?.[2];

/** A file's text, which knows its code from its comments and literals. */
export class Code {
  readonly file: string;
  readonly text: string;
  readonly hasBom: boolean;
  /** None for a file that is not code. */
  readonly family: string | undefined;
  readonly #language: string;
  #masked: string | undefined;
  #lines: LineIndex | undefined;

  constructor(file: string, text: string) {
    const language = languageOf(COMPONENT.test(file) ? `${file}.ts` : file);
    this.file = file;
    this.hasBom = text.startsWith('\uFEFF');
    // A space keeps the index's offsets true.
    this.text = text.replace(/^\uFEFF/, ' ');
    this.family = typeof language === 'string' ? undefined : language.family;
    this.#language = typeof language === 'string' ? language : language.name;
  }

  /** The text at its own offsets, with comments as spaces and literals as quote marks. */
  get masked(): string {
    this.#masked ??= this.family ? mask(this.text, this.#language) : this.text;
    return this.#masked;
  }

  lineAt(offset: number): number {
    this.#lines ??= new LineIndex(this.text);
    return this.#lines.lineAt(offset);
  }

  /** What holds the character at an offset, which must not be white space. */
  partAt(offset: number): 'code' | 'comment' | 'literal' {
    const char = this.masked.charAt(offset);
    if (char === ' ') return 'comment';
    return char === '"' ? 'literal' : 'code';
  }

  /** A stretch of the text with its literals, and with its comments as spaces. */
  uncommented(start: number, end: number): string {
    return this.masked
      .slice(start, end)
      .replace(/"+/g, ({ length }, at) => this.text.slice(start + at, start + at + length));
  }

  /** The matches of a global pattern that start in code. They may run on into literals. */
  matches(pattern: RegExp): RegExpExecArray[] {
    return [...this.text.matchAll(pattern)].filter(({ index }) => this.partAt(index) === 'code');
  }

  /** The arguments, items or entries within the bracket at `open`. */
  listAt(open: number, hasGenerics = false): string[] {
    const within = { start: open + 1, end: closerOf(this.masked, open) };
    return splitSpans(this.masked, within, ',', hasGenerics).map(({ start, end }) =>
      this.text.slice(start, end),
    );
  }

  /** The arguments of the call whose opening bracket ends a match. */
  argumentsOf({ 0: head, index }: RegExpExecArray): string[] {
    return this.listAt(index + head.length - 1);
  }
}

export function codeOf(project: Project, file: string): Code {
  return new Code(file, project.text(file) ?? '');
}
