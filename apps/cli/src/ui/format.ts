import Table from 'cli-table3';
import colors from 'picocolors';

const compactNumber = new Intl.NumberFormat('en', {
  notation: 'compact',
  maximumFractionDigits: 1,
});
const money = new Intl.NumberFormat('en', { style: 'currency', currency: 'USD' });

export const tokens = (count: number): string => compactNumber.format(count);
export const dollars = (amount: number): string => money.format(amount);
export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;
export const plural = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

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

export const printJson = (value: unknown): void => console.log(JSON.stringify(value, null, 2));
