import { withLf } from '@tf/text';
import type { Span } from '../types.ts';
import { literalLines, mask } from './mask.ts';

export interface Splice extends Span {
  text: string;
}

export const insertion = (at: number, text: string): Splice => ({ start: at, end: at, text });

export const isWithin = (inner: Span, outer: Span): boolean =>
  inner.start >= outer.start && inner.end <= outer.end;

export function lineStart(text: string, at: number): number {
  const start = at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
  return start === 0 && text.startsWith('\uFEFF') ? 1 : start;
}

/** Where the line's ending starts. */
export function lineEnd(text: string, at: number): number {
  const ending = /\r?\n|$/g;
  ending.lastIndex = at;
  return ending.exec(text)?.index ?? text.length;
}

const indentOf = (line: string): string => /^[ \t]*/.exec(line)?.[0] ?? '';

export const indentAt = (text: string, at: number): string =>
  indentOf(text.slice(lineStart(text, at), lineEnd(text, at)));

export const startsLine = (text: string, at: number): boolean =>
  text.slice(lineStart(text, at), at).trim() === '';

/** A span without the blank lines that some languages count as a definition's end. */
export const trimmed = (text: string, { start, end }: Span): Span => ({
  start,
  end: start + text.slice(start, end).trimEnd().length,
});

/** One step of a text's indentation. A comment's ` *` is no step. */
export const indentStep = (text: string): string | undefined =>
  /^(?:\t| {2,}(?=[^\s*]))/m.exec(text)?.[0];

const shortest = (indents: string[]): string | undefined =>
  indents.toSorted((a, b) => a.length - b.length)[0];

/** The indentation that some lines were written at. A first line often comes without its own. */
function writtenIndent([first = '', ...others]: string[], wanted: string): string {
  const least = shortest(others.map(indentOf));
  if (indentOf(first) !== '') return shortest([indentOf(first), least ?? indentOf(first)]) ?? '';
  if (least === undefined || !least.startsWith(wanted)) return '';
  const closes = (line: string) => indentOf(line) === least && /^\s*(?:[)\]}]|end\b)/.test(line);
  const isLevel = /^(?:@|#|\/[/*])/.test(first) || others.some(closes);
  return isLevel || least.length > wanted.length ? wanted : '';
}

/** Where new code goes: its indentation, and the text and language of its file. */
export interface Surroundings {
  text: string;
  language: string;
}

/** New code as it must stand at an indentation, without the first line's own. */
export function reindent(code: string, indent: string, file: Surroundings): string {
  const source = withLf(code)
    .replace(/^\uFEFF?(?:[ \t]*\n)*/, '')
    .trimEnd();
  const fixed = literalLines(source, file.language);
  const lines = source.split('\n');
  const base = writtenIndent(
    lines.filter((line, at) => line.trim() && !fixed.has(at)),
    indent,
  );
  const bare = lines.map((line, at) =>
    !fixed.has(at) && line.startsWith(base) ? line.slice(base.length) : line,
  );
  const step = indentStep(bare.filter((_, at) => !fixed.has(at)).join('\n'));
  const wanted = indentStep(file.text);
  const isOtherKind = step && wanted && step[0] !== wanted[0] && file.language !== 'markdown';
  return bare
    .map((line, at) => {
      if (fixed.has(at)) return line;
      if (line.trim() === '') return '';
      return (
        indent +
        (isOtherKind ? line.replace(/^[ \t]+/, (own) => own.replaceAll(step, wanted)) : line)
      );
    })
    .join('\n')
    .trimStart();
}

/** What follows a span on its line, if that is at most a semicolon and a comment. */
export function lineRest(text: string, span: Span): string | undefined {
  const tail = text.slice(span.end, lineEnd(text, span.end));
  return /^\s*;?\s*(?:(?:\/\/|#).*)?$/.test(tail) ? tail : undefined;
}

/** Some code with a separator after it, before any comment, unless it ends in one or in a block. */
export function endedWith(text: string, separator: string, language: string): string {
  const code = mask(text, language).trimEnd();
  return /[,;}]$/.test(code) && (separator !== ',' || code.endsWith(','))
    ? text
    : text.slice(0, code.length) + separator + text.slice(code.length);
}

/** Takes out whole lines, and as many of the blank lines around them as leaves one gap. */
export function removal(text: string, span: Span): Splice {
  const [start, end] = [lineStart(text, span.start), lineEnd(text, span.end)];
  const tail = text.slice(span.end, end);
  if (!startsLine(text, span.start) || lineRest(text, span) === undefined)
    return {
      start: span.start,
      end: span.end + (/^;?[ \t]*/.exec(tail)?.[0].length ?? 0),
      text: '',
    };
  const [below = ''] = /^(?:[ \t]*\r?\n)*/.exec(text.slice(end)) ?? [];
  const above = text.slice(0, start);
  const kept = above.trimEnd().length;
  if (kept === 0) return { start, end: end + below.length, text: '' };
  const gapStart = lineEnd(text, kept);
  const isLast = end + below.length === text.length;
  const gapAbove = text.slice(gapStart, start);
  const gap = isLast
    ? below.slice(0, below.indexOf('\n') + 1)
    : gapAbove.length > below.length
      ? gapAbove
      : below;
  return { start: gapStart, end: end + below.length, text: gap };
}
