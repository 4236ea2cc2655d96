import { noteOf } from '../markers.ts';
import type { Page, Selection } from '../types.ts';
import { groupNeighbours, layOut } from './stretches.ts';

const MIN_ROWS = 4;
/** The lead, the folder and the name. A name that braces would make ambiguous is no match. */
const PATH = /^( {0,2})([^\s{},]{0,400}\/)([^\s{},/]{1,200})$/;
const BRANCHES = /^[│| \u00a0]{0,400}[├└+`|][─-]{1,2}[┬─-]? /;

/** Writes neighbours in one folder as the shell would: `src/{a.ts,b.ts}`. */
export function groupByFolder(page: Page, selection: Selection): void {
  layOut(
    page,
    selection,
    (line) => PATH.exec(line),
    (rows) =>
      groupNeighbours(rows, ([, lead, folder]) => `${lead}${folder}`).map(([folder, paths]) => {
        const names = paths.map(([, , , name]) => name).join(',');
        return paths.length > 1 ? `${folder}{${names}}` : folder + names;
      }),
  );
}

/** The width of the lines drawn in front of a tree's entry, or 0 if there are none. */
export const branchWidth = (line: string): number => BRANCHES.exec(line)?.[0].length ?? 0;

/** Shows a tree's depth by indentation, which takes far fewer tokens than drawn lines. */
export function indentTree(page: Page, selection: Selection): void {
  layOut(
    page,
    selection,
    (line) => branchWidth(line) > 0 && line,
    (rows) => rows.map((line) => ' '.repeat(branchWidth(line) - 2) + line.slice(branchWidth(line))),
  );
}

/** Rows as tab-separated lines, with each column that never changes stated once above them. */
export function tabulate(
  rows: readonly (readonly string[])[],
  heads?: readonly string[],
): string[] | undefined {
  const [first = []] = rows;
  if (rows.length < MIN_ROWS || rows.some((row) => row.length !== first.length)) return undefined;
  const varies = first.map((cell, at) => at === 0 || rows.some((row) => row[at] !== cell));
  const same = first.flatMap((cell, at) =>
    varies[at] ? [] : `${heads?.[at] ?? `column ${at + 1}`}=${cell}`,
  );
  return [
    ...(same.length > 0 ? [noteOf(`in every row, ${same.join('; ')}`)] : []),
    ...(heads ? [heads, ...rows] : rows).map((row) => row.filter((_, at) => varies[at]).join('\t')),
  ];
}

/** Takes the padding out of rows that have no empty cell. */
export function unpad(page: Page, selection: Selection, row: RegExp): void {
  layOut(
    page,
    selection,
    (line) => row.test(line) && line,
    (rows) => rows.map((line) => line.replace(/(\S) {2,}/g, '$1 ')),
  );
}
