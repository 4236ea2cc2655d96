import type { Selection } from '../types.ts';
import { endOfRun, isBlank } from './lines.ts';

/** Indexes of lines, `to` included. */
export interface Span {
  from: number;
  to: number;
}

/** Each longest run of lines in a span that pass a test. */
export function runsOf({ from, to }: Span, belongs: (at: number) => boolean): Span[] {
  const runs: Span[] = [];
  for (let at = from; at <= to; at++) {
    if (!belongs(at)) continue;
    const start = at;
    while (at < to && belongs(at + 1)) at++;
    runs.push({ from: start, to: at++ });
  }
  return runs;
}

/** Shields lines from later compactors, and leaves what earlier ones did as it is. */
export function protectOpen(selection: Selection, from: number, to: number): void {
  for (const run of runsOf({ from, to }, selection.isOpen)) selection.protect(run.from, run.to);
}

/** Drops lines together with the blank lines that set them off from the next. */
export function dropParagraph(lines: readonly string[], selection: Selection, span: Span): void {
  selection.drop(span.from, endOfRun(lines, span.to, isBlank));
}

export const indentOf = (line: string | undefined): number => line?.search(/\S/) ?? -1;

/** One test for many patterns that each match from the start of a line. */
export const anyOf = (...patterns: (RegExp | undefined)[]): RegExp =>
  new RegExp(`^(?:${patterns.flatMap((pattern) => pattern?.source ?? []).join('|') || '(?!)'})`);
