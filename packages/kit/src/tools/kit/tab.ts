import { boundedQuery, type Database, openMemoryDatabase, SlowQueryError } from '@tf/store';
import { clip, escapeRegExp, note, plural } from '@tf/text';
import * as z from 'zod/mini';
import type { Column } from '../../data/columns.ts';
import { encodingField, fileField, readInput } from '../../data/input.ts';
import { exactly, portable } from '../../data/json.ts';
import { Room } from '../../data/room.ts';
import { counted, rounded, statistics } from '../../data/statistics.ts';
import { load, quoted, readTable, rowCount, type Table } from '../../data/tables.ts';
import { cell, tableLines } from '../../data/views.ts';
import { about, count, flag, optionalText, optionalTexts } from '../../fields.ts';
import { timeout } from '../../running/fields.ts';
import type { Answer } from '../../tool.ts';
import { defineTool } from '../../tool.ts';

const MAX_ROWS = 100_000;
const TIMEOUT_S = 20;
const VALUES_NAMED = 5;

function profile({ name, type, values, doubt }: Column) {
  const present = values.filter((value) => value !== null);
  const common = counted(present);
  const numbers = present.filter((value) => typeof value === 'number');
  const { min, max, mean } = statistics(numbers);
  const sorted = type === 'date' ? present.map(String).sort() : [];
  const samples = common
    .slice(0, common.length > VALUES_NAMED ? 1 : undefined)
    .map(([value, n]) => `${clip(cell(value), 30)}${n > 1 ? ` ×${n}` : ''}`);
  const spreads = {
    number: numbers.length > 0 ? `${min} to ${max}, mean ${mean}` : samples.join(', '),
    date: `${sorted[0]} to ${sorted.at(-1)}`,
    text: `${common.length > VALUES_NAMED ? `${common.length} distinct, such as ` : ''}${samples.join(', ')}`,
  };
  return { name, type, empty: values.length - present.length, spread: spreads[type], doubt };
}

function describe(tables: Table[]): Answer {
  const results = tables.map((table) => ({
    table: table.name,
    rows: rowCount(table),
    columns: table.columns.map(profile),
  }));
  const lines = results.flatMap(({ table, rows, columns }, at) => [
    `${table}${at === 0 ? ' (or t)' : ''}: ${plural(rows, 'row')}`,
    ...columns.map(
      ({ name, type, empty, spread, doubt }) =>
        `${/^\w+$/.test(name) ? name : quoted(name)} ${type}: ${spread}${empty ? `; ${empty} empty` : ''}${doubt ? `; ${doubt}` : ''}`,
    ),
  ]);
  const notes = tables.flatMap((table) => table.notes);
  return {
    data: { results, notes },
    lines: [...notes.map(note), ...lines],
  };
}

function prepare(database: Database, sql: string, tables: Table[]) {
  try {
    const statement = database.prepare(sql);
    // ATTACH and VACUUM INTO reach other files, and return no rows.
    if (statement.reader && statement.readonly) return statement;
  } catch (cause) {
    const schema = tables.map(
      ({ name, columns }) => `${name}(${columns.map((one) => one.name).join(', ')})`,
    );
    throw new Error(
      `${(cause as Error).message}. There is ${schema.join(' and ')}; t is the first.`,
      { cause },
    );
  }
  throw new Error('Only a query can be run, such as SELECT or WITH.');
}

const plain = (value: unknown): unknown =>
  typeof value === 'bigint' ? exactly(value) : typeof value === 'number' ? rounded(value) : value;

/** SQL reads `1,200 kg` as 1, and puts the text `9` after `10`. */
function isUsedAsNumber({ name, type, values }: Column, sql: string): boolean {
  if (type !== 'text') return false;
  const column = `(?:\\w+\\.)?["\`[]?${escapeRegExp(name)}["\`\\]]?`;
  const sums = `\\b(?:sum|avg|total)\\s*\\(\\s*${column}\\s*\\)`;
  const sorts = `\\b(?:(?:min|max)\\s*\\(|order\\s+by)\\s*${column}(?!\\w)`;
  const compares = `(?<!\\w)${column}\\s*(?:[<>=!]{1,2}|[-+*/]|between|in\\s*\\()\\s*-?\\d`;
  const isQuantity = (value: unknown) => /^\W{0,2}\d[\d.,]* ?\D{0,8}$/.test(String(value));
  return (
    new RegExp(`${sums}|${compares}`, 'i').test(sql) ||
    (new RegExp(sorts, 'i').test(sql) && values.filter(isQuantity).length * 2 >= values.length)
  );
}

async function rowsOf(database: Database, sql: string, seconds: number): Promise<unknown[][]> {
  const limits = { maxRows: MAX_ROWS, timeoutMs: seconds * 1000 };
  const rows = await boundedQuery(database, sql, limits).catch((cause) => {
    if (!(cause instanceof SlowQueryError)) throw cause;
    throw new Error(`${cause.message} Narrow its joins or recursion, or raise the timeout.`, {
      cause,
    });
  });
  if (rows.length > MAX_ROWS)
    throw new Error(`The query gives over ${MAX_ROWS} rows. Add a LIMIT, or group them.`);
  return rows.map((row) => row.map(plain));
}

async function query(
  database: Database,
  sql: string,
  tables: Table[],
  seconds: number,
): Promise<Answer> {
  const words = sql.toLowerCase().normalize();
  const isNamed = ({ name }: Column) =>
    words
      .split(name.toLowerCase())
      .slice(1)
      .some((after) => !/^\w/.test(after));
  const doubtful = tables.flatMap(({ columns }) =>
    columns.filter((one) => one.doubt && isNamed(one)),
  );
  const ambiguous = doubtful.find(({ type }) => type === 'text');
  if (ambiguous) throw new Error(`In the column ${ambiguous.name}, ${ambiguous.doubt}. Say which.`);

  for (const table of tables) load(database, table);
  if (!tables.some(({ name }) => name.toLowerCase() === 't'))
    database.exec(`CREATE VIEW t AS SELECT * FROM ${quoted(tables[0]?.name ?? '')}`);
  const statement = prepare(database, sql, tables);
  const rows = await rowsOf(database, sql, seconds);
  const columns = statement.columns().map(({ name }) => name);
  const notes = [
    ...tables.flatMap((table) => table.notes),
    ...doubtful.map(
      ({ name, doubt }) =>
        `in ${name}, ${doubt}. It is kept as text, which sums and comparisons misread`,
    ),
    ...tables
      .flatMap((table) => table.columns.filter((one) => isUsedAsNumber(one, sql)))
      .map(
        ({ name, values }) =>
          `${name} is text, such as "${clip(cell(values.find(Boolean)), 30)}", which sums, sorts and comparisons with numbers misread. Clean it, and CAST it`,
      ),
  ];
  return {
    data: { toJSON: () => portable({ columns, rows, notes }) },
    lines: [
      ...notes.map(note),
      ...tableLines(columns, rows),
      ...(rows.length === 0 ? ['No rows.'] : []),
    ],
  };
}

export const tool = defineTool({
  summary: 'Run SQL on CSV, TSV or JSON. With no query, describe its columns.',
  input: {
    file: fileField,
    sql: optionalText("a SQLite query, in which t or the file's name is the table"),
    join: optionalTexts('another file, as a table of its name'),
    path: optionalText('where the records are in a JSON file'),
    delimiter: optionalText('if it is not one of , ; | and tab'),
    header: count("the header's row"),
    headless: flag('there is no header: the columns are c1, c2 and so on'),
    decimal: about('point or comma', z.optional(z.enum(['point', 'comma']))),
    dates: about('dmy or mdy', z.optional(z.enum(['dmy', 'mdy']))),
    encoding: encodingField,
    timeout,
  },
  words: ['file', 'sql'],
  async run({ file, sql, join = [], headless, timeout: seconds = TIMEOUT_S, ...options }, context) {
    const header = headless ? 0 : options.header;
    const tables: Table[] = [];
    const room = new Room();
    for (const one of [file, ...join]) {
      const table = await readTable(await readInput(one, context), { ...options, header }, room);
      const isTaken = tables.some(({ name }) => name.toLowerCase() === table.name.toLowerCase());
      tables.push(isTaken ? { ...table, name: `${table.name}_${tables.length + 1}` } : table);
    }
    if (!sql) return describe(tables);
    const database = openMemoryDatabase();
    try {
      return await query(database, sql, tables, seconds);
    } finally {
      database.close();
    }
  },
});
