import type { Selection } from '../types.ts';
import { cutLibraryFrames } from './frames.ts';
import { isBlank, matches } from './lines.ts';
import { runsOf, type Span } from './spans.ts';
import type { TestFormat } from './test-format.ts';

const CODE = /^ *(?:> +)?(\d+) ?\|/;
const POINTER = /^ *(?:\|\s*)?\^$/;
const DRAWN = /([⎯─━])\1{2,}/g;

/** Shortens a stretch of failures that no test printed. Every message, value and own frame stays. */
export function trimFailures(
  lines: readonly string[],
  selection: Selection,
  format: TestFormat,
  span: Span,
): void {
  format.trimFailures?.(lines, selection, span);
  for (const frames of format.frames ?? []) cutLibraryFrames(lines, selection, frames, span);
  for (let at = span.from; at <= span.to; at++) {
    const line = lines[at] ?? '';
    if (format.hasExcerpts && line.endsWith('^') && matches(POINTER, line))
      dropContext(lines, selection, span, at);
    else if (!matches(format.rule, line)) continue;
    else if (/\p{L}/u.test(line)) selection.rewrite(at, at, [line.replace(DRAWN, '$1')]);
    else selection.drop(at, at);
  }
}

/** Of an excerpt, keeps the line that failed. Its frame gives the column. */
function dropContext(lines: readonly string[], selection: Selection, span: Span, pointer: number) {
  // The numbers must run on: a test may have printed a table right beside the excerpt.
  const numberAt = (at: number) => Number(CODE.exec(lines[at] ?? '')?.[1]);
  const failed = numberAt(pointer - 1);
  if (!failed) return;
  let from = pointer - 1;
  while (from > span.from && numberAt(from - 1) === failed - (pointer - from)) from--;
  let to = pointer;
  while (to < span.to && numberAt(to + 1) === failed + (to + 1 - pointer)) to++;
  selection.drop(from, pointer - 2);
  selection.drop(pointer, to);
}

/** Cuts a second printing of the failures, if the first is all there. */
export function cutRecap(lines: readonly string[], selection: Selection, recap: RegExp): void {
  const from = lines.findIndex((line) => matches(recap, line));
  if (from < 0) return;
  const seen = new Set(lines.slice(0, from).map((line) => line.trim()));
  const isTitle = (at: number) => matches(recap, lines[at]);
  let to = from;
  for (; to + 1 < lines.length; to++) {
    const line = lines[to + 1] ?? '';
    if (isBlank(line) || isTitle(to + 1) || seen.has(line.trim())) continue;
    // News inside a failure shows that this is its only full printing.
    if (/^\s/.test(line) || isTitle(to) || !isBlank(lines[to] ?? '')) return;
    break;
  }
  for (const run of runsOf({ from, to }, (at) => !isTitle(at))) {
    selection.cut(run.from, run.to, 'repeated');
  }
}
