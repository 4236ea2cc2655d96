import Table from 'cli-table3';
import colors from 'picocolors';

const BORDERS =
  'top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid middle';

/** Columns with no borders. Those before `firstNumber` are text; the rest line up on the right. */
export function table(head: string[], rows: string[][], firstNumber = 1): string {
  const drawn = new Table({
    head: head.map((title) => colors.dim(title)),
    chars: Object.fromEntries(BORDERS.split(' ').map((name) => [name, ''])),
    style: { head: [], border: [], 'padding-left': 2, 'padding-right': 0, compact: true },
    colAligns: rows[0]?.map((_, column) => (column < firstNumber ? 'left' : 'right')),
  });
  drawn.push(...rows);
  return drawn.toString().replace(/ +$/gm, '');
}
