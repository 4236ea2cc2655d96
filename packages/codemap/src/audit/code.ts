import { mask } from '../edit/mask.ts';
import { languageOf } from '../languages/index.ts';
import { LineIndex } from '../parse/positions.ts';
import type { Project } from '../store/project.ts';
import type { Span } from '../types.ts';

const COMPONENT = /\.(?:vue|svelte|astro)$/;
const OPENERS = '([{';
const CLOSERS = ')]}';

/** A CommonJS module is one object, which its users may read in any way. */
export const COMMON_JS = /\bmodule\.exports\b|(?<![\w$.])exports\.[\w$]+\s*=|^export\s*=/m;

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
  #closers: Map<number | undefined, number> | undefined;

  constructor(file: string, text: string) {
    const language = languageOf(COMPONENT.test(file) ? `${file}.ts` : file);
    this.file = file;
    this.hasBom = text.startsWith('\uFEFF');
    // This keeps the index's offsets and lines true, and a pattern's `^` matches after it.
    this.text = text.replace(/^\uFEFF/, '\r');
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

  /** Whether the statement that declares a name starts with `export`. It may declare several. */
  isInExport(declaration: number, name: number): boolean {
    const { masked } = this;
    let start = masked.lastIndexOf('\n', declaration) + 1;
    while (start > 1 && /[ \t)\]}]/.test(masked.charAt(start)))
      start = masked.lastIndexOf('\n', start - 2) + 1;
    return /\bexport\s[^;]*$/.test(masked.slice(start, name));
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

  /** Where the bracket at `open` closes. One that never does holds nothing. */
  closerAt(open: number): number {
    if (!this.#closers) {
      const opened: number[] = [];
      this.#closers = new Map();
      for (const { 0: bracket, index } of this.masked.matchAll(/[()[\]{}]/g))
        if (OPENERS.includes(bracket)) opened.push(index);
        else this.#closers.set(opened.pop(), index);
    }
    return this.#closers.get(open) ?? open + 1;
  }

  /** The arguments, items or entries within the bracket at `open`. */
  listAt(open: number, hasGenerics = false): string[] {
    const within = { start: open + 1, end: this.closerAt(open) };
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
