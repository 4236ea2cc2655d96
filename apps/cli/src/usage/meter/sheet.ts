import { type Dimension, Group, sumOf, Totals, totalsJson, type UsageLog } from '@tf/meter/usage';
import { dollars, plural, tokens, whole } from '@tf/text/numbers';
import colors from 'picocolors';
import { type Column, fitTable } from '../../ui/columns.ts';
import { printCsv } from '../../ui/csv.ts';
import { printLines, remark } from '../../ui/output.ts';

/** A column of text that says what a row is. */
export interface Label {
  title: string;
  /** Its name in CSV. */
  field: string;
  keeps?: 'start' | 'end';
  spare?: number;
  text(group: Group): string;
  /** What a table shows, where that is not `text`. */
  shown?(group: Group): string;
}

/** One view of the usage, ready for any of the three formats. */
export interface Sheet {
  groups: Group[];
  labels: Label[];
  json(): Record<string, unknown>;
  /** A table shows only this many of the latest rows, and sums the others in one. */
  limit?: number;
  notes?: string[];
}

interface Line {
  kind: 'row' | 'part' | 'sum';
  group: Group;
}

const count = (title: string, of: (totals: Totals) => number, spare?: number): Column<Line> => ({
  title,
  spare,
  cell: ({ group }) => whole(of(group.totals)),
  short: ({ group }) => tokens(Math.round(of(group.totals))),
});

/** A star marks a cost that leaves out some requests. */
export function costText({ cost, requests, unpricedRequests }: Totals): string {
  if (unpricedRequests === 0) return dollars(cost);
  return unpricedRequests === requests ? 'unpriced' : `*${dollars(cost)}`;
}

const FIGURES: Column<Line>[] = [
  count('Requests', (totals) => totals.requests, 8),
  count('Input', (totals) => totals.input, 5),
  count('Output', (totals) => totals.output, 2),
  count('Write 5m', (totals) => totals.cacheWrite5m, 4),
  count('Write 1h', (totals) => totals.cacheWrite1h, 4),
  count('Read', (totals) => totals.cacheRead, 3),
  count('Tokens', (totals) => totals.tokens),
  count('Input-eq', (totals) => totals.equivalent, 1),
  { title: 'Cost', cell: ({ group }) => costText(group.totals) },
];

const PAINT = { row: String, part: colors.dim, sum: colors.bold };

function linesOf({ groups, limit = groups.length }: Sheet, split?: Dimension): Line[] {
  const byAge = groups.toSorted((a, b) => b.totals.lastAt - a.totals.lastAt);
  const older = new Set(groups.length > limit + 1 ? byAge.slice(limit) : []);
  const rest = new Group(`${older.size} more`).merge(sumOf([...older]));
  const shown = groups.filter((group) => !older.has(group));
  return [
    ...(older.size > 0 ? [{ kind: 'part' as const, group: rest }] : []),
    ...shown.flatMap((group): Line[] => [
      { kind: 'row', group },
      ...(split ? group.split(split) : []).map((part) => ({ kind: 'part' as const, group: part })),
    ]),
    { kind: 'sum', group: sumOf(groups) },
  ];
}

const labelColumn = (label: Label, index: number): Column<Line> => ({
  ...label,
  keeps: label.keeps ?? 'start',
  cell({ kind, group }) {
    if (kind === 'row') return (label.shown ?? label.text)(group);
    return index > 0 ? '' : `${kind === 'part' ? '  ' : ''}${group.key}`;
  },
});

export const unpricedModels = (total: Group): string[] =>
  total.split('model').flatMap(({ key, totals }) => (totals.unpricedRequests > 0 ? key : []));

export const unpricedRemark = (models: readonly string[]): string | false =>
  models.length > 0 &&
  `No price is known for ${models.join(', ')}, so no cost includes it. The setting meter.prices takes one.`;

export function printTable(sheet: Sheet, { read }: UsageLog, split?: Dimension): void {
  const lines = linesOf(sheet, split);
  const columns = [...sheet.labels.map(labelColumn), ...FIGURES];
  const remarks = [
    sheet.groups.length > (sheet.limit ?? sheet.groups.length) + 1 && '--all lists every row.',
    unpricedRemark(unpricedModels(sumOf(sheet.groups))),
    read.deletedFiles > 0 && `Includes ${plural(read.deletedFiles, 'deleted transcript')}.`,
    read.skippedLines > 0 && `Skipped ${plural(read.skippedLines, 'torn line')}.`,
    'Cost is at list prices. Input-eq is the plain input tokens that would cost as much.',
  ];
  printLines([
    fitTable(columns, lines, (line, { kind }) => PAINT[kind](line)),
    '',
    ...(sheet.notes ?? []),
    ...remarks.map((text) => text && remark(text)),
  ]);
}

/** One line for each row, or for each of its parts, so that a column sums to the total. */
export function printSheetCsv({ groups, labels }: Sheet, split?: Dimension): void {
  const names = [...labels.map(({ field }) => field), ...(split ? [split] : [])];
  const rows = groups.flatMap((group) =>
    (split ? group.split(split) : [group]).map((part) => ({
      ...Object.fromEntries(labels.map(({ field, text }) => [field, text(group)])),
      ...(split && { [split]: part.key }),
      ...totalsJson(part.totals),
    })),
  );
  printCsv([...new Set(names), ...Object.keys(totalsJson(new Totals()))], rows);
}
