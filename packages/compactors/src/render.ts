import type { Edit, Edits } from './edits.ts';
import { isBlank } from './shared/lines.ts';
import type { Compaction, Cut, Page } from './types.ts';

/** What stands in for a gap or a shortened line. No text means no line at all. */
interface Replacement {
  text: string | undefined;
  by: Iterable<string>;
}

/** The one place where text is written: lines of the page, in order, and markers for the rest. */
export function render({ text, lines }: Page, edits: Edits): Compaction {
  const parts: string[] = [];
  const cuts: Cut[] = [];
  const names = new Set<string>();
  let unwritten = 0;
  const copyUpTo = (end: number) => {
    if (end > unwritten) parts.push(lines.slice(unwritten, end).join('\n'));
  };

  for (let at = 0; at < lines.length; at++) {
    const edit = edits.at(at);
    if (!edit) continue;
    const from = at;
    if (edit.kind === 'cut') at = endOfGap(lines, edits, from);
    const replacement =
      edit.kind === 'cut' ? markGap(lines, edits, from, at) : shorten(lines[at] ?? '', at, edit);
    if (!replacement) continue;

    copyUpTo(from);
    unwritten = at + 1;
    if (replacement.text !== undefined) parts.push(replacement.text);
    for (const name of replacement.by) names.add(name);
    const previous = cuts.at(-1);
    if (previous?.to === from) previous.to = at + 1;
    else cuts.push({ from: from + 1, to: at + 1 });
  }

  if (cuts.length === 0) return { compactor: '', text, cuts };
  copyUpTo(lines.length);
  if (text.endsWith('\n')) parts.push('');
  return { compactor: [...names].join('+'), text: parts.join('\n'), cuts };
}

/** A gap runs on over blank lines, so that they do not split it into several markers. */
function endOfGap(lines: readonly string[], edits: Edits, from: number): number {
  let end = from;
  for (let at = from + 1; at < lines.length; at++) {
    if (edits.at(at)?.kind === 'cut') end = at;
    else if (edits.isProtected(at) || !isBlank(lines[at] ?? '')) break;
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
  const labels = new Set<string | undefined>();
  let size = 0;
  let blank = true;
  let previous: Edit | undefined;
  for (let at = from; at <= to; at++) {
    const line = lines[at] ?? '';
    const edit = edits.at(at);
    size += line.length + 1;
    blank &&= isBlank(line);
    if (edit === previous || edit?.kind !== 'cut') continue;
    by.add(edit.by);
    labels.add(edit.label);
    previous = edit;
  }
  if (blank) return { text: undefined, by };

  // A label has to be true of the whole gap, or the reader would take the rest for noise too.
  const label = labels.has(undefined) ? '' : ` (${[...labels].join(', ')})`;
  const count = to - from + 1;
  const text = `[tforge: ${count} ${count > 1 ? 'lines' : 'line'} cut, ${from + 1}-${to + 1}${label}]`;
  return text.length + 1 < size ? { text, by } : undefined;
}

function shorten(
  line: string,
  at: number,
  { by, head, tail }: Extract<Edit, { kind: 'shorten' }>,
): Replacement | undefined {
  const start = wholeCharacter(line, head);
  const end = wholeCharacter(line, line.length - tail);
  const marker = `[tforge: ${end - start} characters cut, line ${at + 1}]`;
  if (marker.length >= end - start) return undefined;
  return { text: line.slice(0, start) + marker + line.slice(end), by: [by] };
}

/** Moves an offset off the middle of a surrogate pair, half of which is not valid text. */
function wholeCharacter(line: string, offset: number): number {
  const inside = Math.min(Math.max(offset, 0), line.length);
  return (line.codePointAt(inside - 1) ?? 0) > 0xffff ? inside - 1 : inside;
}
