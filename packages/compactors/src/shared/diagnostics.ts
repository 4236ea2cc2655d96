import { isBlank } from './lines.ts';
import type { Span } from './spans.ts';

/** How a compiler or a linter prints an error or a warning. Patterns match from a line's start. */
export interface DiagnosticFormat {
  /** The line that gives the place, which is the pattern's first group. */
  head: RegExp;
  /** The line above the head, for a tool that gives the message there. */
  title?: RegExp;
  /** Lines above that say how the compiler got there. */
  lead?: RegExp;
  /** The lines of explanation below the head. */
  body?: RegExp;
  /** Whether a body goes on after a blank line. */
  hasParagraphs?: boolean;
  /** Lines of a body that quote code. A line of `^` or `~` and the one above it always do. */
  source?: RegExp;
  /** Whether the explanation makes no sense without the code, as when it labels parts of it. */
  needsSource?: boolean;
  /** Notes that the tool gives only the first time, which make no diagnostic different. */
  once?: RegExp;
  /** Notes about the inside of a library, in a lead or a body. */
  library?: RegExp;
  /** Searched for in the first lines. What is not a warning is treated as an error. */
  warning: RegExp;
  /** Takes padding and decoration out of a line. One that ends up empty goes. */
  tidy?(line: string): string;
  /** What `tidy` takes out, if that is more than decoration. */
  tidied?: string;
}

export interface Diagnostic extends Span {
  /** The index of the first line after the lead. */
  start: number;
  head: number;
  place: string;
  isError: boolean;
}

const UNDERLINE = /^\s*[~^][ ~^]*$/;
const MARGIN = /^[\s|│^~+-]+/;

const isUnderlined = (lines: readonly string[], at: number) =>
  UNDERLINE.test(lines[at] ?? '') || UNDERLINE.test(lines[at + 1] ?? '');

export const isSource = (lines: readonly string[], format: DiagnosticFormat, at: number): boolean =>
  format.source?.test(lines[at] ?? '') === true || isUnderlined(lines, at);

export function readDiagnostics(lines: readonly string[], format: DiagnosticFormat): Diagnostic[] {
  const found: Diagnostic[] = [];
  for (let head = 0; head < lines.length; head++) {
    const line = lines[head] ?? '';
    const place = line === '' ? undefined : format.head.exec(line)?.[1];
    if (place === undefined) continue;
    const floor = (found.at(-1)?.to ?? -1) + 1;
    if (format.title && !(head > floor && format.title.test(lines[head - 1] ?? ''))) continue;
    const start = format.title ? head - 1 : head;
    let from = start;
    while (from > floor && format.lead?.test(lines[from - 1] ?? '')) from--;
    const to = endOfBody(lines, format, head);

    const message = format.title ? lines[start] : line.slice(line.indexOf(place) + place.length);
    // Some tools give the severity only in the body's first paragraph.
    const opening = format.hasParagraphs && to > head ? `${message}\n${lines[head + 2]}` : message;
    found.push({
      from,
      start,
      head,
      to,
      place,
      isError: !format.warning.test(opening?.trimStart() ?? ''),
    });
    head = to;
  }
  return found;
}

/** Its title, or what follows the place in its head. */
export function messageOf(
  lines: readonly string[],
  format: DiagnosticFormat,
  one: Diagnostic,
): string {
  const whole = lines[one.start] ?? '';
  const line = format.tidy?.(whole) ?? whole;
  return format.title ? line : line.slice(line.indexOf(one.place) + one.place.length).trimStart();
}

/** The same for diagnostics that differ only in their place and the code that they quote. */
export function explanationOf(
  lines: readonly string[],
  format: DiagnosticFormat,
  one: Diagnostic,
): string {
  let explanation = '';
  for (let at = one.head + 1; at <= one.to; at++) {
    const line = lines[at] ?? '';
    if (isSource(lines, format, at) || format.once?.test(line)) continue;
    const words = line.replace(MARGIN, '');
    if (words) explanation += `\n${words}`;
  }
  return explanation;
}

function endOfBody(lines: readonly string[], format: DiagnosticFormat, head: number): number {
  const { body, lead, title } = format;
  let end = head;
  for (let at = head + 1; body && at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (isBlank(line)) {
      if (format.hasParagraphs) continue;
      break;
    }
    if (!title && format.head.test(line)) break;
    // A lead may introduce a note of this diagnostic, or the next diagnostic.
    if (lead?.test(line)) continue;
    if (!body.test(line) && !isUnderlined(lines, at)) break;
    end = at;
  }
  return end;
}

/** `file:line:column: error: message`, with notes and excerpts, in files with these extensions. */
export function gnuDiagnostics(extensions: string): DiagnosticFormat {
  const place = `(?:[A-Z]:)?[^\\s:][^:]*\\.(?:${extensions}):\\d+(?::\\d+)?`;
  return {
    head: new RegExp(`^(${place}): (?:fatal error|error|warning): `),
    body: /^\s|^[^:]+:\d+(?::\d+)?: note: /,
    source: /^ +(?:\d+ |\+\+\+ )?\|/,
    warning: /^: warning: /,
  };
}
