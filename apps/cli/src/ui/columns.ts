import colors from 'picocolors';
import { printable, screenWidth } from './output.ts';

export interface Column<Row> {
  title: string;
  cell(row: Row): string;
  /** The cell in fewer characters, for a narrow screen. */
  short?(row: Row): string;
  /** Text lines up on the left, and is clipped to fit, keeping this end. Numbers never are. */
  keeps?: 'start' | 'end';
  /** On a narrow screen, columns go from the highest number down. One with none always stays. */
  spare?: number;
}

const GAP = '  ';
const TEXT_WIDTHS = { roomy: 26, least: 8 };

function clip(text: string, width: number, keeps: Column<unknown>['keeps']): string {
  if (!keeps) return text.padStart(width);
  if (text.length <= width) return text.padEnd(width);
  return keeps === 'start' ? `${text.slice(0, width - 1)}…` : `…${text.slice(1 - width)}`;
}

/** A table that fits the screen: first by shorter cells, then by fewer columns. */
export function fitTable<Row>(
  columns: readonly Column<Row>[],
  rows: readonly Row[],
  paint: (line: string, row: Row) => string = (line) => line,
): string {
  const lay = (isShort: boolean) =>
    columns.map((column) => {
      const cell = (isShort && column.short) || column.cell;
      const cells = [column.title, ...rows.map((row) => printable(cell(row)))];
      return {
        ...column,
        cells,
        width: cells.reduce((most, { length }) => Math.max(most, length), 0),
      };
    });
  let laid = lay(false);
  const excess = () => laid.reduce((sum, { width }) => sum + GAP.length + width, 0) - screenWidth();
  const narrow = (least: number) => {
    for (const column of laid.filter(({ keeps }) => keeps).sort((a, b) => b.width - a.width)) {
      column.width -= Math.max(0, Math.min(excess(), column.width - least));
    }
  };

  if (excess() > 0) laid = lay(true);
  const spare = laid
    .filter((column) => column.spare)
    .sort((a, b) => (b.spare ?? 0) - (a.spare ?? 0));
  const clippable = () =>
    laid.reduce(
      (sum, { keeps, width }) => sum + (keeps ? Math.max(0, width - TEXT_WIDTHS.roomy) : 0),
      0,
    );
  for (const column of spare) {
    if (excess() > clippable()) laid = laid.filter((other) => other !== column);
  }
  narrow(TEXT_WIDTHS.roomy);
  narrow(TEXT_WIDTHS.least);

  const line = (index: number) =>
    laid
      .map(({ cells, width, keeps }) => GAP + clip(cells[index] ?? '', width, keeps))
      .join('')
      .trimEnd();
  const head = laid.some(({ title }) => title) ? [colors.dim(line(0))] : [];
  return [...head, ...rows.map((row, index) => paint(line(index + 1), row))].join('\n');
}
