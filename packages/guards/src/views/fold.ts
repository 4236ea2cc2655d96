import { note } from '@tf/text';
import { FILE_KINDS, type FileKind } from './file-kinds.ts';
import { indentationOutline, type Outliner } from './outline.ts';
import { type Excerpt, isWhole, lineRange, numbered, type Span, type View } from './view.ts';

export interface FoldOptions {
  /** An ordinary file is folded when it is longer than this. */
  maxLines: number;
  /** Tried first. What it does not know is outlined by indentation. */
  outline?: Outliner;
  /** The call that shows these lines of the file. */
  callFor(span: Span): string;
  /** The call that shows definitions by name, where there is one for this file. */
  callByName?: string;
}

const START_LINES = 20;
const END_LINES = 40;
const MAX_ENTRIES = 120;
const MAX_LINE_CHARS = 160;
/** A fold that keeps more than this share is not worth the request that may follow it. */
const MAX_KEPT_SHARE = 0.4;
const TROUBLE = /\b(errors?|fail(s|ed|ures?)?|fatal|panic(ked)?|exception|not ok)\b|\wError\b/i;

const indexes = (from: number, to: number): number[] =>
  Array.from({ length: Math.max(0, to - from) }, (_, offset) => from + offset);

/** Which lines stay after the first few, by index, and what the reader is told that they are. */
type Pick = (view: View, outline?: Outliner) => Promise<{ kept: number[]; what: string }>;

const ofTotal = (shown: number, total: number): string =>
  shown < total ? `${shown} of ${total}` : String(total);

const PICKS: Record<'outline' | 'ends', Pick> = {
  async outline({ path, lines }, outline) {
    const text = lines.join('\n');
    const all = (await outline?.(path, text)) ?? indentationOutline(path, text);
    const entries = all.filter(({ line }) => line > START_LINES && line <= lines.length);
    // The longest are the outermost, and the likeliest to matter.
    const longest = entries.toSorted((a, b) => b.endLine - b.line - (a.endLine - a.line));
    const chosen = longest.slice(0, MAX_ENTRIES);
    return {
      kept: chosen.map(({ line }) => line - 1),
      what: `the first lines of ${ofTotal(chosen.length, entries.length)} parts`,
    };
  },
  async ends({ lines }) {
    const end = Math.max(START_LINES, lines.length - END_LINES);
    const troubled = indexes(START_LINES, end).filter((at) => TROUBLE.test(lines[at] ?? ''));
    const chosen = troubled.slice(0, MAX_ENTRIES);
    return {
      kept: [...chosen, ...indexes(end, lines.length)],
      what: `${ofTotal(chosen.length, troubled.length)} lines that name an error or a failure, and the end`,
    };
  },
};

const largeFile = (maxLines: number): FileKind => ({
  guard: 'large-file',
  title: 'a large file',
  minChars: 0,
  shows: 'outline',
  matches: ({ lines }) => lines.length > maxLines,
});

/** Folds a whole read of a file that is rarely needed whole. A range is what the agent chose. */
export async function guardFold(view: View, options: FoldOptions): Promise<Excerpt | undefined> {
  if (!isWhole(view)) return undefined;
  const { lines } = view;
  const chars = lines.reduce((sum, line) => sum + line.length + 1, 0);
  const kind = [...FILE_KINDS, largeFile(options.maxLines)].find(
    ({ minChars, matches }) => chars > minChars && matches(view),
  );
  if (!kind) return undefined;
  const { guard, title, shows } = kind;
  if (shows === 'nothing')
    return { guard, text: '', summary: `${title}, not shown. Try file, strings or xxd on it` };

  const row = (index: number) => numbered(view, index, MAX_LINE_CHARS);
  const rows = indexes(0, Math.min(START_LINES, lines.length)).map(row);
  const rest = { from: START_LINES + 1, to: lines.length };
  const hasRest = rest.from <= rest.to;
  if (hasRest && shows !== 'start') {
    const { kept, what } = await PICKS[shows](view, options.outline);
    const among = lineRange(rest.from, rest.to - START_LINES);
    if (kept.length > 0) rows.push(note(`of ${among}, only ${what}`));
    rows.push(...[...new Set(kept)].sort((a, b) => a - b).map(row));
  }
  const text = rows.join('\n');
  if (text.length > chars * MAX_KEPT_SHARE) return undefined;
  const way = hasRest
    ? `Search it, or get a part or the rest with ${options.callFor(rest)}`
    : 'Search it for a part';
  const byName = guard === 'large-file' && options.callByName ? `, or ${options.callByName}` : '';
  return { guard, text, summary: `${title}, folded from ${lines.length} lines. ${way}${byName}` };
}
