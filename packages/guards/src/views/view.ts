import { firstChars } from '@tf/text';

/** The lines that a call asked for: 1-based and inclusive. `to` is infinite for "to the end". */
export interface Span {
  from: number;
  to: number;
}

/** Part of a file, as a call showed it. The first of `lines` is line `from`. */
export interface View extends Span {
  path: string;
  lines: readonly string[];
}

/** What to show in place of a result. */
export interface Excerpt {
  guard: string;
  /** The lines that stay, each after its true number, with notes on the gaps. It may be empty. */
  text: string;
  /** Says what is missing, for the caller's footer. */
  summary: string;
}

export const isWhole = ({ from, to }: Span): boolean =>
  from === 1 && to === Number.POSITIVE_INFINITY;

export const covers = (outer: Span, inner: Span): boolean =>
  outer.from <= inner.from && inner.to <= outer.to;

export const lineRange = (from: number, count: number): string =>
  count === 1 ? `line ${from}` : `lines ${from}-${from + count - 1}`;

/** A view's line, by its index, in the form that `cat -n` and the hosts use. */
export function numbered(view: View, index: number, maxChars = Number.POSITIVE_INFINITY): string {
  const line = view.lines[index] ?? '';
  if (line.length <= maxChars) return `${view.from + index}\t${line}`;
  const head = firstChars(line, maxChars);
  return `${view.from + index}\t${head}… (${line.length - head.length} more characters)`;
}

const NUMBER = /^ *(\d+)(?:\t|→|$)/;

/** Reads a listing whose lines are numbered one after another. Undefined for any other text. */
export function parseListing(text: string): { from: number; lines: string[] } | undefined {
  const from = Number(NUMBER.exec(text.slice(0, 20))?.[1]);
  if (!(from >= 1)) return undefined;
  const lines: string[] = [];
  for (const row of text.replace(/\n$/, '').split('\n')) {
    const [prefix = '', number] = NUMBER.exec(row) ?? [];
    if (Number(number) !== from + lines.length) return undefined;
    lines.push(row.slice(prefix.length));
  }
  return { from, lines };
}
