import { note } from '@tf/text';
import { BYTES_PER_TOKEN, fits } from '../budget.ts';
import { isRecord, toJson } from './json.ts';
import type { Selected } from './select.ts';
import { shapeLines } from './shape.ts';

/** Text needs no quotes, unless it could be taken for something else. */
export const cell = (value: unknown): string =>
  typeof value === 'string' && !/^$|[\t\r\n]/.test(value) ? value : toJson(value ?? null);

export const tableLines = (columns: string[], rows: unknown[][]): string[] => [
  columns.join('\t'),
  ...rows.map((row) =>
    row.map((value) => (value === null || value === undefined ? '' : cell(value))).join('\t'),
  ),
];

/** Records with the same keys are a table, which states those keys once. */
function listLines(values: unknown[]): string[] {
  const keys = isRecord(values[0]) ? Object.keys(values[0]) : [];
  const isAlike = (value: unknown) => isRecord(value) && Object.keys(value).join() === keys.join();
  if (values.length < 3 || keys.length === 0 || !values.every(isAlike)) return values.map(cell);
  return [
    keys.join('\t'),
    ...values.map((value) =>
      Object.values(value as object)
        .map(cell)
        .join('\t'),
    ),
  ];
}

/** What a path named. One value that is too large for the budget is outlined. */
export function selectionLines({ values, isSingular }: Selected, tokens: number): string[] {
  if (!isSingular) return [`${values.length} found`, ...listLines(values)];
  const [value] = values;
  if (typeof value === 'string') return value.split(/\r?\n/);
  const json = toJson(value);
  if (fits(json, tokens)) return [json];
  const size = `${Math.ceil(Buffer.byteLength(json) / 1024)} kB`;
  return [
    note(`${size}, so this is its shape. Ask for a path in it`),
    ...shapeLines(value, tokens * BYTES_PER_TOKEN - 200),
  ];
}
