import type { Page, Selection } from '../types.ts';
import { eachStretch } from './stretches.ts';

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
  const start = path.startsWith(root) ? root.length + 1 : 1;
  const dependencies = DEPENDENCIES.exec(path);
  if (dependencies && dependencies.index + 2 >= start) {
    return path.slice(0, dependencies.index + dependencies[0].length);
  }
  const first = path.indexOf('/', start);
  const end = first < 0 ? path.lastIndexOf('/') : Math.max(first, path.indexOf('/', first + 1));
  return path.slice(0, end + 1) || './';
}

/** Cuts a long listing: first what lies in dependencies, then its end. Markers count what went. */
export function capListing(page: Page, selection: Selection, listing: Listing): void {
  if (page.lines.length <= MAX_ROWS) return;
  const groups = page.lines.map((line) => listing.groupOf(line));
  const cutWhere = (goes: (group: string) => boolean) =>
    eachStretch(
      page,
      selection,
      (_, at) => groups[at] !== undefined && goes(groups[at]),
      (_, from, to) => selection.cut(from, to, tally(page, groups, listing, from, to)),
    );

  const words = page.segments.flatMap(({ args }) => args).join(' ');
  let last = { group: '', isUnasked: false };
  cutWhere((group) => {
    if (group === last.group) return last.isUnasked;
    const name = DEPENDENCIES.exec(group)?.[1];
    last = { group, isUnasked: name !== undefined && !words.includes(name) };
    return last.isUnasked;
  });

  let left = 0;
  for (let at = 0; at < groups.length; at++) if (groups[at] && selection.isOpen(at)) left++;
  let seen = 0;
  if (left > MAX_ROWS) cutWhere(() => ++seen > KEPT_ROWS);
}

function tally(
  { lines }: Page,
  groups: readonly (string | undefined)[],
  { unit, counts }: Listing,
  from: number,
  to: number,
): string {
  const byGroup = new Map<string, number>();
  let total = 0;
  for (let at = from; at <= to; ) {
    const group = groups[at] ?? '';
    let count = 0;
    for (; at <= to && groups[at] === group; at++) if (counts?.(lines[at] ?? '') ?? true) count++;
    total += count;
    if (count > 0 && (byGroup.size < MAX_NAMED || byGroup.has(group))) {
      byGroup.set(group, (byGroup.get(group) ?? 0) + count);
    }
  }
  const named = [...byGroup].map(([group, count]) => `${count} in ${group}`);
  const others = total - [...byGroup.values()].reduce((sum, count) => sum + count, 0);
  return `${total} ${unit}: ${named.concat(others > 0 ? `${others} elsewhere` : []).join(', ')}`;
}
