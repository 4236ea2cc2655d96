import { basename } from 'node:path';
import type { Database } from '@tf/store';
import { type Column, typedColumns, uniqueNames } from './columns.ts';
import { type CsvOptions, parseCsv } from './csv.ts';
import { decode } from './decode.ts';
import { formatOf, parseDocument } from './documents.ts';
import type { Input } from './input.ts';
import { isRecord, toJson } from './json.ts';
import { Room } from './room.ts';

export interface Table {
  name: string;
  columns: Column[];
  notes: string[];
}

export interface TableOptions extends CsvOptions {
  encoding?: string;
  decimal?: string;
  dates?: string;
  /** Where a document's list of records is. */
  path?: string;
}

function sqlValue(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  if (typeof value === 'bigint') return BigInt.asIntN(64, value) === value ? value : String(value);
  return typeof value === 'object' && value !== null ? toJson(value) : (value ?? null);
}

async function recordsIn(document: unknown, name: string, path?: string): Promise<unknown[]> {
  if (path) return (await import('./select.ts')).select(document, path).values.flat();
  if (Array.isArray(document)) return document;
  const lists = Object.entries(isRecord(document) ? document : {}).filter(
    ([, value]) => Array.isArray(value) && value.some(isRecord),
  );
  if (lists.length > 1)
    throw new Error(
      `${name} has several lists: ${lists.map(([key]) => key).join(', ')}. Choose one with --path.`,
    );
  return (lists[0]?.[1] as unknown[] | undefined) ?? [document];
}

function recordColumns(items: unknown[]): Column[] {
  const records = items.map((item) => (isRecord(item) ? item : { value: item }));
  const keys = new Set<string>();
  for (const record of records) for (const key in record) keys.add(key);
  const names = uniqueNames([...keys]);
  return [...keys].map((key, at) => {
    const values = records.map((record) =>
      sqlValue(Object.hasOwn(record, key) ? record[key] : null),
    );
    const type = values.some((value) => typeof value === 'string') ? 'text' : 'number';
    return { name: names[at] ?? key, type, values };
  });
}

export async function readTable(
  input: Input,
  options: TableOptions,
  room = new Room(),
): Promise<Table> {
  const { name, bytes } = input;
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04')
    throw new Error(`${name} is a workbook or a zip file. Save the sheet as CSV.`);
  const text = decode(bytes, name, options.encoding);
  const table = basename(name)
    .replace(/\.\w+$/, '')
    .replace(/[^\p{L}\d]+/gu, '_')
    .replace(/^\d/, '_$&');
  if (formatOf(name) || (!/\.[ct]sv$/i.test(name) && /^\s*(?:\{|\[\s*[[{])/.test(text))) {
    room.take(input, formatOf(name) ?? 'json');
    const columns = recordColumns(
      await recordsIn(await parseDocument(text, name), name, options.path),
    );
    if (columns.length === 0) throw new Error(`${name} has no records.`);
    return { name: table, columns, notes: [] };
  }
  room.take(input, 'csv');
  const grid = parseCsv(text, name, options);
  const columns = typedColumns(grid, [`--decimal ${options.decimal}`, `--dates ${options.dates}`]);
  return { name: table, columns, notes: grid.notes };
}

export const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`;

export const rowCount = ({ columns }: Table): number => columns[0]?.values.length ?? 0;

/** It makes `zip = 1234` and `price = '2.5'` match. A JSON column of mixed kinds gets none. */
function affinityOf({ type, values }: Column): string {
  if (type !== 'number') return values.some((value) => typeof value === 'number') ? '' : 'TEXT';
  // Otherwise a price of 250.00 would be divided as a whole number, and its neighbours not.
  return values.some((value) => typeof value === 'number' && value % 1 !== 0) ? 'REAL' : 'NUMERIC';
}

export function load(database: Database, table: Table): void {
  const { name, columns } = table;
  const declared = columns.map((column) => `${quoted(column.name)} ${affinityOf(column)}`);
  database.exec(`CREATE TABLE ${quoted(name)} (${declared.join()})`);
  const insert = database.prepare(
    `INSERT INTO ${quoted(name)} VALUES (${columns.map(() => '?').join()})`,
  );
  database.transaction(() => {
    for (let row = 0; row < rowCount(table); row++)
      insert.run(columns.map(({ values }) => values[row]));
  })();
}
