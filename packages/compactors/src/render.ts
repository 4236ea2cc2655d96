import type { Edit, Edits } from './edits.ts';
import { droppedMarker, gapMarker, rewrittenMarker, shortenedMarker } from './markers.ts';
import { isBlank } from './shared/lines.ts';
import type { Compaction, Cut, Page } from './types.ts';

type Labels = Set<string | undefined>;

/** A label has to be true of all that went, or the reader would take the rest for noise too. */
const labelOf = (labels: Labels) => (labels.has(undefined) ? '' : [...labels].join(', '));

/** What stands in for some lines. No text means no line at all. */
interface Replacement {
  text: string | undefined;
  by: Iterable<string>;
  /** Lines that went with no marker in their place. */
  dropped?: { count: number; labels: Labels };
  without?: string;
  isLossless?: boolean;
}

/** The one place where text is written: lines of the page, in order, and markers for the rest. */
export function render(page: Page, edits: Edits): Compaction {
  const { text, lines } = page;
  const parts: string[] = [];
  const cuts: Cut[] = [];
  const names = new Set<string>();
  const omissions = new Set<string>();
  const droppedLabels: Labels = new Set();
  let dropped = 0;
  let isLossless = true;
  let unwritten = 0;
  const copy = copier(page);
  const copyUpTo = (end: number) => {
    if (end > unwritten) parts.push(copy(unwritten, end));
  };

  for (let at = 0; at < lines.length; at++) {
    const edit = edits.at(at);
    if (!edit) continue;
    const from = at;
    if (edit.kind !== 'shorten')
      at = edit.kind === 'rewrite' ? edit.to : endOfGap(lines, edits, at);
    const replacement =
      edit.kind === 'shorten'
        ? shorten(lines[at] ?? '', at, edit)
        : edit.kind === 'rewrite'
          ? rewrite(lines, edit)
          : markGap(lines, edits, from, at);
    if (!replacement) continue;

    copyUpTo(from);
    unwritten = at + 1;
    if (replacement.text !== undefined) parts.push(replacement.text);
    if (replacement.without) omissions.add(replacement.without);
    for (const name of replacement.by) names.add(name);
    dropped += replacement.dropped?.count ?? 0;
    for (const label of replacement.dropped?.labels ?? []) droppedLabels.add(label);
    isLossless &&= replacement.isLossless === true;
    const previous = cuts.at(-1);
    if (previous?.to === from) previous.to = at + 1;
    else cuts.push({ from: from + 1, to: at + 1 });
  }

  if (cuts.length === 0) return { compactor: '', text, cuts };
  copyUpTo(lines.length);
  if (omissions.size > 0) parts.push(rewrittenMarker([...omissions].join(', ')));
  if (dropped > 0) parts.push(droppedMarker(dropped, labelOf(droppedLabels)));
  if (text.endsWith('\n')) parts.push('');
  const result = { compactor: [...names].join('+'), text: parts.join('\n'), cuts };
  return isLossless ? { ...result, isLossless } : result;
}

/** Gives stretches of lines, in rising order. A slice of the text is far cheaper than a join. */
function copier({ text, lines, views }: Page): (from: number, end: number) => string {
  const hasReturns = text.includes('\r');
  // In a diff, the change may be in the line endings. Elsewhere they are noise.
  if (hasReturns && views.length === 0) return (from, end) => lines.slice(from, end).join('\n');
  let [line, offset] = [0, 0];
  const startOf = (wanted: number) => {
    for (; line < wanted; line++) {
      offset += (lines[line] ?? '').length;
      while (hasReturns && text[offset] === '\r') offset++;
      offset++;
    }
    return offset;
  };
  return (from, end) => text.slice(startOf(from), startOf(end) - 1);
}

const removes = (edit: Edit | undefined): edit is Extract<Edit, { label: unknown }> =>
  edit?.kind === 'cut' || edit?.kind === 'drop';

/** A gap runs on over blank lines, so that they do not split it into several markers. */
function endOfGap(lines: readonly string[], edits: Edits, from: number): number {
  let end = from;
  for (let at = from + 1; at < lines.length; at++) {
    const edit = edits.at(at);
    if (removes(edit)) end = at;
    else if (edit || edits.isProtected(at) || !isBlank(lines[at] ?? '')) break;
  }
  return end;
}

function markGap(
  lines: readonly string[],
  edits: Edits,
  from: number,
  to: number,
): Replacement | undefined {
  const by = new Set<string>();
  const labels: Record<'cut' | 'drop', Labels> = { cut: new Set(), drop: new Set() };
  let size = 0;
  let blank = true;
  let previous: Edit | undefined;
  for (let at = from; at <= to; at++) {
    const line = lines[at] ?? '';
    const edit = edits.at(at);
    size += line.length + 1;
    blank &&= isBlank(line);
    if (edit === previous || !removes(edit)) continue;
    by.add(edit.by);
    labels[edit.kind].add(edit.label);
    previous = edit;
  }
  if (blank) return { text: undefined, by, isLossless: true };
  if (labels.cut.size === 0) {
    return { text: undefined, by, dropped: { count: to - from + 1, labels: labels.drop } };
  }

  const text = gapMarker(from + 1, to + 1, labelOf(labels.cut));
  return text.length + 1 < size ? { text, by } : undefined;
}

function rewrite(
  source: readonly string[],
  { by, from, to, lines, without }: Extract<Edit, { kind: 'rewrite' }>,
): Replacement | undefined {
  const text = lines.join('\n');
  let size = -1;
  for (let at = from; at <= to; at++) size += (source[at] ?? '').length + 1;
  if (lines.length === 0 || text.length >= size) return undefined;
  return { text, by: [by], without, isLossless: !without };
}

function shorten(
  line: string,
  at: number,
  { by, head, tail }: Extract<Edit, { kind: 'shorten' }>,
): Replacement | undefined {
  const start = wholeCharacter(line, head);
  const end = wholeCharacter(line, line.length - tail);
  const marker = shortenedMarker(end - start, at + 1);
  if (!(marker.length < end - start)) return undefined;
  return { text: line.slice(0, start) + marker + line.slice(end), by: [by] };
}

/** Moves an offset off the middle of a surrogate pair, half of which is not valid text. */
function wholeCharacter(line: string, offset: number): number {
  const inside = Math.min(Math.max(offset, 0), line.length);
  return (line.codePointAt(inside - 1) ?? 0) > 0xffff ? inside - 1 : inside;
}
