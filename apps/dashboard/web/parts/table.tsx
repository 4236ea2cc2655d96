import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { useParam } from '../address.ts';
import { whole } from '../format.ts';

export interface Column<Row> {
  title: string;
  cell(row: Row): ComponentChildren;
  /** What it sorts by. Numbers line up on the right. */
  value(row: Row): number | string;
  /** It takes the room that is left, and is cut short to fit. */
  isMain?: boolean;
  /** A narrow screen goes without it. */
  isSpare?: boolean;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  /** The title of the column that it starts sorted by, with a `-` before it for largest first. */
  order: string;
  pageSize?: number;
}

const compare = (a: number | string, b: number | string): number =>
  typeof a === 'number' ? a - Number(b) : a.localeCompare(String(b));

export function Table<Row>({ label, columns, rows, order: usual, pageSize = 50 }: TableProps<Row>) {
  const [order = usual, setOrder] = useParam('sort');
  const [shown, setShown] = useState(pageSize);
  const sign = order.startsWith('-') ? -1 : 1;
  const by = columns.find(({ title }) => title === order.replace(/^-/, ''));
  const sorted = by ? rows.toSorted((a, b) => sign * compare(by.value(a), by.value(b))) : rows;
  const isNumeric = ({ value }: Column<Row>) => rows[0] && typeof value(rows[0]) === 'number';
  const classOf = (column: Column<Row>) =>
    [isNumeric(column) && 'number', column.isMain && 'main', column.isSpare && 'spare']
      .filter(Boolean)
      .join(' ');
  function sortBy(column: Column<Row>): void {
    const isDescending = column === by ? sign > 0 : isNumeric(column);
    setOrder(`${isDescending ? '-' : ''}${column.title}`);
  }
  return (
    <>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th
                key={column.title}
                class={classOf(column)}
                aria-sort={column !== by ? undefined : sign < 0 ? 'descending' : 'ascending'}
              >
                <button type="button" onClick={() => sortBy(column)}>
                  {column.title}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, shown).map((row, index) => (
            <tr key={index}>
              {columns.map((column) => (
                <td key={column.title} class={classOf(column)}>
                  {column.cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <More left={rows.length - shown} onClick={() => setShown(shown * 4)} />
    </>
  );
}

export const More = ({ left, onClick }: { left: number; onClick(): void }) =>
  left > 0 ? (
    <button type="button" class="more" onClick={onClick}>
      Show more ({whole(left)} left)
    </button>
  ) : null;

/** A column of one figure. */
export const figure = <Row,>(
  title: string,
  value: (row: Row) => number,
  format: (value: number) => string,
  isSpare = false,
): Column<Row> => ({ title, value, isSpare, cell: (row) => format(value(row)) });
