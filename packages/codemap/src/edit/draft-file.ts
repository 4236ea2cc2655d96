import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { withLf } from '@tf/text';
import { parseText } from '../index.ts';
import type { Definition, ParsedText, Span, SyntaxProblem } from '../types.ts';
import { indentationProblems } from './indentation.ts';
import type { Splice } from './layout.ts';
import { EditError } from './types.ts';

/** The text of a file that is to be written back. Null stands for no file. */
export function readEditable(path: string, file: string): string | null {
  if (!existsSync(path)) return null;
  const bytes = readFileSync(path);
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new EditError(`${file} is not UTF-8 text, and writing it back would change its bytes.`);
  return bytes.toString();
}

const problemsOf = (text: string, { errors, language }: ParsedText): SyntaxProblem[] =>
  language === 'python' ? [...errors, ...indentationProblems(text)] : errors;

const count = (text: string, part: string): number => text.split(part).length - 1;

/** A file as the edits so far have left it, parsed again after each. */
export class DraftFile {
  text: string;
  parsed: ParsedText;
  /** The ending that most of its lines have. */
  eol: string;

  private constructor(
    readonly file: string,
    readonly path: string,
    /** Null for a file that does not exist yet. */
    readonly original: string | null,
    readonly originallyParsed: ParsedText,
  ) {
    this.text = original ?? '';
    this.parsed = originallyParsed;
    this.eol = count(this.text, '\r\n') * 2 > count(this.text, '\n') ? '\r\n' : '\n';
  }

  static async open(file: string, path: string): Promise<DraftFile> {
    const original = readEditable(path, file);
    return new DraftFile(file, path, original, await parseText(file, original ?? ''));
  }

  get language(): string {
    return this.parsed.language;
  }

  get isChanged(): boolean {
    return this.text !== (this.original ?? '');
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** The definitions whose names lie in a span, the outermost first. */
  startingIn({ start, end }: Span): Definition[] {
    return this.parsed.symbols.filter(
      ({ spans }) => spans.name.start >= start && spans.name.start < end,
    );
  }

  /** The other names that a definition's own statement defines, as `const { a, b } = c` does. */
  sharers({ name, spans }: Definition): string[] {
    return this.parsed.symbols
      .filter(
        (one) =>
          one.name !== name &&
          one.spans.full.start === spans.full.start &&
          one.spans.full.end === spans.full.end,
      )
      .map((one) => one.name);
  }

  /** Makes some changes that do not overlap, and returns the span of the first one's new text. */
  async splice(...splices: Splice[]): Promise<Span> {
    let [text, from] = ['', 0];
    let first: Span = { start: 0, end: 0 };
    for (const splice of splices.toSorted((a, b) => a.start - b.start)) {
      const fresh = withLf(splice.text).replaceAll('\n', this.eol);
      text += this.text.slice(from, splice.start);
      if (splice === splices[0]) first = { start: text.length, end: text.length + fresh.length };
      text += fresh;
      from = splice.end;
    }
    this.text = text + this.text.slice(from);
    this.parsed = await parseText(this.file, this.text);
    return first;
  }

  /** Errors that the file had already do not count, wherever their lines have moved to. */
  assertNoNewError(): void {
    const lineOf = (text: string) => {
      const lines = text.split('\n');
      return ({ line }: SyntaxProblem) => lines[line - 1]?.trim() ?? '';
    };
    const [before, now] = [
      problemsOf(this.original ?? '', this.originallyParsed),
      problemsOf(this.text, this.parsed),
    ];
    const known = before.map(lineOf(this.original ?? ''));
    const textOf = lineOf(this.text);
    const fresh = now.find((error) => !known.includes(textOf(error)));
    const error = fresh ?? (now.length > before.length ? now.at(-1) : undefined);
    if (!error) return;
    const place = `${this.file}:${error.line}:${error.column}`;
    throw new EditError(
      `It would leave a syntax error at ${place} (${error.message}): ${textOf(error).slice(0, 160)}`,
    );
  }
}
