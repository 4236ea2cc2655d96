import { remember, words } from '../collections.ts';
import type { Span } from '../types.ts';
import type { Code } from './code.ts';

const TOKEN = /"+|[\p{L}_$][\p{L}\p{N}_$]*|\d[\w.]*|[^\s,;]/gu;
const DOCSTRING = /\s*"(?:"|\r?\n)*[ \t]*\r?\n/y;
const KEYWORDS =
  words(`and as async await break case catch const continue def defer del do elif else
  elsif end except false finally fn for foreach func function go if in instanceof is lambda let loop
  match mut new nil not null of or pass raise range return self switch this throw true try typeof
  undefined unless until val var when while with yield`);
const RUN_LENGTH = 4;

/**
 * A stretch of code without its layout, comments and docstring, and with its variables numbered.
 * What it calls, the members and types that it names and its literals stay: they are what it does.
 */
export function tokensOf({ masked, text, family }: Code, { start, end }: Span): string[] {
  DOCSTRING.lastIndex = start;
  const from = family === 'python' && DOCSTRING.test(masked) ? DOCSTRING.lastIndex : start;
  const body = masked.slice(from, end);
  const numbers = new Map<string, string>();
  return Array.from(body.matchAll(TOKEN), ({ 0: token, index }) => {
    const after = index + token.length;
    if (token.startsWith('"')) return text.slice(from + index, from + after).replaceAll("'", '"');
    const isVariable =
      /^[\p{Ll}_$]/u.test(token) &&
      !KEYWORDS.has(token) &&
      !/(?:\.|->|::)$/.test(body.slice(Math.max(0, index - 2), index)) &&
      !/^(?:[(!]|:(?![=\r\n])|=(?!=))/.test(body.slice(after, after + 2));
    return isVariable ? remember(numbers, token, () => `#${numbers.size}`) : token;
  });
}

/** Variables, numbers and fields that are read all become `#`. */
function withoutOperands(tokens: readonly string[]): string[] {
  const plain: string[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as string;
    if (
      token === '.' &&
      plain.at(-1) === '#' &&
      /^\w/.test(tokens[at + 1] ?? '') &&
      tokens[at + 2] !== '('
    )
      at++;
    else plain.push(/^#?\d/.test(token) ? '#' : token);
  }
  return plain;
}

/** Every short run of tokens. An edited copy often takes a value from elsewhere, so that is left out. */
export function runsOf(tokens: readonly string[]): Set<string> {
  const plain = withoutOperands(tokens);
  const count = Math.max(1, plain.length - RUN_LENGTH + 1);
  return new Set(
    Array.from({ length: count }, (_, at) => plain.slice(at, at + RUN_LENGTH).join(' ')),
  );
}

/** The share of their runs that two stretches of code have in common. */
export function similarity<Run>(a: ReadonlySet<Run>, b: ReadonlySet<Run>): number {
  let shared = 0;
  for (const run of a) if (b.has(run)) shared++;
  return shared / (a.size + b.size - shared);
}
