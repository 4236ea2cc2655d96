import type { Page, Selection } from '../types.ts';

/** A list that is cut costs a request if the rest was wanted, so only a long one is. */
const MAX_ROWS = 300;
const KEPT_ROWS = 150;
const MAX_NAMED = 30;

const DEPENDENCIES =
  /(?:^|[\\/])(node_modules|\.git|\.venv|venv|site-packages|__pycache__|\.tox|\.next|\.gradle)[\\/]/;

export interface Listing {
  /** What a row is, in the plural. */
  unit: string;
  /** The file or folder that a line is counted under. Undefined if the line is no row. */
  groupOf(line: string): string | undefined;
  /** Whether a row counts, which a heading does not. */
  counts?(line: string): boolean;
}

/** A path's folder: two levels below `root`, or down to a folder of dependencies. */
export function folderOf(path: string, root = ''): string {
  const start = path.startsWith(root) ? root.length + Number(!root.endsWith('/')) : 1;
  const dependencies = DEPENDENCIES.exec(path);
  if (dependencies && dependencies.index + 2 >= start) {
    return path.slice(0, dependencies.index + dependencies[0].length);
  }
  const first = path.indexOf('/', start);
  const end = first < 0 ? path.lastIndexOf('/') : Math.max(first, path.indexOf('/', first + 1));
  return path.slice(0, end + 1) || './';
}

/** Neighbouring rows of one group. */
interface Block {
  group: string;
  from: number;
  to: number;
}

/** Cuts a long listing: first what lies in dependencies, then its end. Markers count what went. */
export function capListing(page: Page, selection: Selection, listing: Listing): void {
  if (page.lines.length <= MAX_ROWS) return;
  const blocks = blocksOf(page, selection, listing);
  const words = page.segments.flatMap(({ args }) => args).join(' ');
  const asked = blocks.filter(({ group }) => {
    const name = DEPENDENCIES.exec(group)?.[1];
    return name === undefined || words.includes(name);
  });
  // If there is nothing else, the dependencies are what was looked for.
  const wanted = asked.length > 0 ? asked : blocks;

  const rows = wanted.reduce((sum, { from, to }) => sum + to - from + 1, 0);
  let room = rows > MAX_ROWS ? KEPT_ROWS : rows;
  for (const block of wanted) {
    const kept = Math.min(room, block.to - block.from + 1);
    block.from += kept;
    room -= kept;
  }

  let gap: Block[] = [];
  for (const block of [...blocks.filter(({ from, to }) => from <= to), undefined]) {
    const [first, last] = [gap[0], gap.at(-1)];
    if (first && last && block?.from !== last.to + 1) {
      selection.cut(first.from, last.to, tally(page, gap, listing));
      gap = [];
    }
    if (block) gap.push(block);
  }
}

function blocksOf({ lines }: Page, selection: Selection, { groupOf }: Listing): Block[] {
  const blocks: Block[] = [];
  let last: Block | undefined;
  for (let at = 0; at < lines.length; at++) {
    const group = selection.isOpen(at) ? groupOf(lines[at] ?? '') : undefined;
    if (group === undefined) last = undefined;
    else if (last?.group === group) last.to = at;
    else {
      last = { group, from: at, to: at };
      blocks.push(last);
    }
  }
  return blocks;
}

function tally({ lines }: Page, gap: readonly Block[], { unit, counts }: Listing): string {
  const byGroup = new Map<string, number>();
  let [total, others] = [0, 0];
  for (const { group, from, to } of gap) {
    let count = to - from + 1;
    for (let at = from; counts && at <= to; at++) if (!counts(lines[at] ?? '')) count--;
    total += count;
    if (count === 0 || (byGroup.size >= MAX_NAMED && !byGroup.has(group))) others += count;
    else byGroup.set(group, (byGroup.get(group) ?? 0) + count);
  }
  const named = [...byGroup].map(([group, count]) => `${count} in ${group}`);
  return `${total} ${unit}: ${named.concat(others > 0 ? `${others} elsewhere` : []).join(', ')}`;
}
