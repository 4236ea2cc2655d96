import Table from 'cli-table3';
import colors from 'picocolors';
import { percent } from './numbers.ts';

export { dollars, percent, plural, tokens } from './numbers.ts';
export { printJson } from './output.ts';

/** How `after` differs from `before`, such as −12.5%. */
export function change(before: number, after: number): string {
  if (before === 0) return 'n/a';
  if (after === before) return '0.0%';
  return `${after > before ? '+' : '−'}${percent(Math.abs(after / before - 1))}`;
}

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
