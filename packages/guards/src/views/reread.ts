import { note } from '@tf/text';
import { diffArrays } from 'diff';
import { covers, type Excerpt, isWhole, lineRange, numbered, type View } from './view.ts';

/** Lines kept on each side of a change, so that it can be placed and edited. */
const CONTEXT_LINES = 3;
/** A shorter stretch costs less than its note and the effort of piecing the file together. */
const MIN_GAP_LINES = 8;
/** Past this many changed lines the file is as good as new, and the diff would grow slow. */
const MAX_CHANGED_LINES = 400;

/** Viewers differ on carriage returns, and on whether a final newline starts another line. */
function comparable(lines: readonly string[]): string[] {
  const bare = lines.map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line));
  return bare.slice(0, bare.findLastIndex((line) => line !== '') + 1);
}

/** The lines of `earlier` that `view` asks for again. */
const overlap = (earlier: View, { from, to }: View): string[] =>
  comparable(earlier.lines.slice(from - earlier.from, to - earlier.from + 1));

function isUnchanged(view: View, earlier: View): boolean {
  if (!covers(earlier, view)) return false;
  const [before, after] = [overlap(earlier, view), comparable(view.lines)];
  return before.length === after.length && after.every((line, at) => line === before[at]);
}

function gapNote(from: number, earlierFrom: number, count: number): string {
  const moved = from === earlierFrom ? '' : ` (then ${lineRange(earlierFrom, count)})`;
  return note(`${lineRange(from, count)} as before${moved}`);
}

function changedParts(view: View, earlier: View): string[] | undefined {
  const parts = diffArrays(comparable(earlier.lines), comparable(view.lines), {
    maxEditLength: MAX_CHANGED_LINES,
  });
  if (!parts) return undefined;
  const rows: string[] = [];
  const show = (start: number, end: number) => {
    for (let index = start; index < end; index++) rows.push(numbered(view, index));
  };
  let [at, earlierAt] = [0, 0];
  for (const [index, { count, added, removed }] of parts.entries()) {
    const [isFirst, isLast] = [index === 0, index === parts.length - 1];
    if (removed) {
      // At the edge of a range, a line may only have moved out of it.
      const isSure = (!isFirst || view.from === 1) && (!isLast || isWhole(view));
      if (isSure && !parts[index + 1]?.added)
        rows.push(note(`the earlier ${lineRange(view.from + earlierAt, count)}: gone from here`));
      earlierAt += count;
      continue;
    }
    const [head, tail] = [isFirst ? 0 : CONTEXT_LINES, isLast ? 0 : CONTEXT_LINES];
    const gap = count - head - tail;
    if (added || gap < MIN_GAP_LINES) show(at, at + count);
    else {
      show(at, at + head);
      rows.push(gapNote(view.from + at + head, view.from + earlierAt + head, gap));
      show(at + head + gap, at + count);
    }
    at += count;
    if (!added) earlierAt += count;
  }
  return rows;
}

/**
 * What a read adds to an earlier one of the same file. The caller makes sure that the earlier text
 * is still in the agent's context.
 */
export function guardReread(view: View, earlier: View): Excerpt | undefined {
  if (isUnchanged(view, earlier)) {
    const lines = lineRange(view.from, view.lines.length);
    return { guard: 'unchanged', text: '', summary: `${lines} unchanged since your earlier read` };
  }
  const isSameSpan = view.from === earlier.from && view.to === earlier.to;
  const rows = isSameSpan ? changedParts(view, earlier) : undefined;
  if (!rows || rows.length > view.lines.length / 2) return undefined;
  const summary = 'only what changed since your earlier read is shown';
  return { guard: 'changed', text: rows.join('\n'), summary };
}
