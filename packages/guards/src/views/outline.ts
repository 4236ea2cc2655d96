/** A definition or a section, by its first and last line. */
export interface OutlineEntry {
  line: number;
  endLine: number;
}

type Entries = readonly OutlineEntry[] | undefined;

/** Outlines a file's text. Undefined means that it does not know this kind of file. */
export type Outliner = (path: string, text: string) => Entries | Promise<Entries>;

const MARKDOWN = /\.(md|mdx|markdown)$/i;
const FENCE = /^\s*(```|~~~)/;
/** Lines that only open or close a block, comment on one, or steer control within one. */
const NAMELESS =
  /^([^\p{L}\p{N}]*$|[)\]}*#]|\/[/*]|(if|else|elif|for|while|switch|case|try|catch|except|finally|with|do|end|return)\b)/u;

/** Each line that has a depth opens an entry, which lasts until the next that is no deeper. */
function entriesByDepth(depths: readonly (number | undefined)[]): OutlineEntry[] {
  const entries: OutlineEntry[] = [];
  const open: { entry: OutlineEntry; depth: number }[] = [];
  for (const [index, depth] of depths.entries()) {
    if (depth === undefined) continue;
    for (let last = open.at(-1); last && last.depth >= depth; last = open.at(-1)) {
      last.entry.endLine = index;
      open.pop();
    }
    const entry = { line: index + 1, endLine: depths.length };
    entries.push(entry);
    open.push({ entry, depth });
  }
  return entries;
}

function headingDepths(lines: readonly string[]): (number | undefined)[] {
  let isFenced = false;
  return lines.map((line) => {
    if (FENCE.test(line)) isFenced = !isFenced;
    return isFenced ? undefined : /^(#{1,6}) /.exec(line)?.[1]?.length;
  });
}

function indentDepths(lines: readonly string[]): (number | undefined)[] {
  return lines.map((line) => {
    const body = line.trimStart();
    return NAMELESS.test(body) ? undefined : line.length - body.length;
  });
}

/** The outline of any text: its headings, or the lines under which others are indented. */
export function indentationOutline(path: string, text: string): OutlineEntry[] {
  const lines = text.split('\n');
  if (MARKDOWN.test(path)) return entriesByDepth(headingDepths(lines));
  const entries = entriesByDepth(indentDepths(lines));
  return entries.filter(({ endLine }, at) => (entries[at + 1]?.line ?? Number.NaN) <= endLine);
}
