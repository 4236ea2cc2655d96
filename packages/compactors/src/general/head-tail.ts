import { ALARM, endOfRun, linesMatching, ORDINARY_SIZE } from '../shared/lines.ts';
import type { Compactor, Page, Selection } from '../types.ts';

const ORDINARY_LINES = 300;
const ENDS = { head: 40, tail: 100 };
/** Lines kept around a line of trouble, and the most that may hang below it, as a stack does. */
const CONTEXT = 3;
const MAX_INDENTED = 60;
/** More lines of trouble than this would fill the context, and the host would cut them blindly. */
const MAX_ALARMS = 1000;

/** The last resort, for very long output: keeps the start, the end and any trouble in between. */
export const headTail: Compactor = {
  name: 'head-tail',
  select(page, selection) {
    // With `| tail -500`, the agent has chosen how much it wants.
    const sized = page.segments.some(({ program }) => program === 'head' || program === 'tail');
    if (sized || page.views.length > 0 || !isVeryLong(page, selection)) return;
    keepEnds(page, selection, ENDS);
  },
};

/** Cuts all but so many lines at each end, and the lines of trouble with their context. */
export function keepEnds(page: Page, selection: Selection, { head, tail }: typeof ENDS): void {
  const { lines } = page;
  const end = startOfTail(lines, selection, tail);
  let from = head;
  let alarms = 0;
  for (const at of linesMatching(page.text, ALARM)) {
    if (at >= end + CONTEXT) break;
    if (++alarms > MAX_ALARMS) break;
    if (at - CONTEXT > from) selection.cut(from, at - CONTEXT - 1);
    // Lines before `from` were looked at for an earlier alarm.
    const hangs = (line: string, next: number) => next <= at + MAX_INDENTED && /^\s/.test(line);
    const last = endOfRun(lines, Math.max(at, from - CONTEXT - 1), hangs);
    from = Math.max(from, last + CONTEXT + 1);
  }
  selection.cut(
    from,
    end - 1,
    alarms > MAX_ALARMS ? 'more errors or warnings among them' : undefined,
  );
}

/** Judged by what is still open, since the rest is either gone or known to matter. */
function isVeryLong({ lines }: Page, selection: Selection): boolean {
  let count = 0;
  let size = 0;
  for (let at = 0; at < lines.length; at++) {
    if (!selection.isOpen(at)) continue;
    size += (lines[at] ?? '').length + 1;
    if (++count > ORDINARY_LINES && size > ORDINARY_SIZE) return true;
  }
  return false;
}

/** Counts open lines alone, so that trailing noise cannot push the true ending out. */
function startOfTail(lines: readonly string[], selection: Selection, tail: number): number {
  let at = lines.length;
  for (let kept = 0; at > 0 && kept < tail; ) if (selection.isOpen(--at)) kept++;
  return at;
}
