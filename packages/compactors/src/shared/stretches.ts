import type { Page, Selection } from '../types.ts';
import { ALARM, isBlank, matches } from './lines.ts';

/** No host shows more than this many characters, so laying out the rest would be wasted. */
export const MAX_LAID_OUT = 1_000_000;

/** Calls `visit` for each stretch of neighbouring open lines that `read` makes something of. */
export function eachStretch<Row>(
  { lines }: Page,
  selection: Selection,
  read: (line: string, at: number) => Row | undefined | false | null,
  visit: (rows: Row[], from: number, to: number) => void,
  end = lines.length,
): void {
  let rows: Row[] = [];
  for (let at = 0; at <= end; at++) {
    const row = at < end && selection.isOpen(at) && read(lines[at] ?? '', at);
    if (row) rows.push(row);
    else if (rows.length > 0) {
      visit(rows, at - rows.length, at - 1);
      rows = [];
    }
  }
}

/** Rewrites each stretch of rows. `write` may give up on one by returning nothing. */
export function layOut<Row>(
  page: Page,
  selection: Selection,
  read: (line: string, at: number) => Row | undefined | false | null,
  write: (rows: Row[]) => readonly string[] | undefined,
  without?: string,
): void {
  let end = 0;
  for (let size = 0; end < page.lines.length; end++) {
    if (selection.isOpen(end)) size += (page.lines[end] ?? '').length + 1;
    if (size > MAX_LAID_OUT) break;
  }
  const rewrite = (rows: Row[], from: number, to: number) => {
    const lines = write(rows);
    if (lines) selection.rewrite(from, to, lines, without);
  };
  eachStretch(page, selection, read, rewrite, end);
}

/** Of each long stretch of like lines, keeps the first few. */
export function keepFirst(
  page: Page,
  selection: Selection,
  { pattern, count, label }: { pattern: RegExp; count: number; label: string },
): void {
  eachStretch(
    page,
    selection,
    (line) => matches(pattern, line),
    (rows, from, to) => rows.length > 2 * count && selection.cut(from + count, to, label),
  );
}

/** What a terminal would end up showing of a line that was drawn over. */
export function lastDrawn(line: string): string {
  if (!line.includes('\r')) return line;
  const drawn = line.trimEnd();
  return drawn.slice(drawn.lastIndexOf('\r') + 1);
}

/**
 * Drops the steps of a job that went as they should. The last line stays, since it shows how far
 * the job got, and so does a step that trouble follows.
 */
export function dropSteps(
  { lines }: Page,
  selection: Selection,
  step: RegExp,
  label: string,
): void {
  let pending = -1;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (isBlank(line)) continue;
    const drawn = lastDrawn(line);
    const isStep = matches(step, drawn) && (drawn === line || !/error|fatal/i.test(line));
    if (pending >= 0 && (isStep || !ALARM.test(line))) selection.drop(pending, pending, label);
    pending = isStep ? at : -1;
  }
}

/** Neighbours with the same key, in order. */
export function groupNeighbours<Row>(
  rows: readonly Row[],
  keyOf: (row: Row) => string | undefined,
): [key: string, rows: Row[]][] {
  const groups: [string, Row[]][] = [];
  for (const row of rows) {
    const key = keyOf(row) ?? '';
    const last = groups.at(-1);
    if (last?.[0] === key) last[1].push(row);
    else groups.push([key, [row]]);
  }
  return groups;
}
