import Papa from 'papaparse';
import { doubtOfHeader } from './header.ts';

export interface Grid {
  header: string[];
  rows: unknown[][];
  /** Each row's place in the file, for messages. */
  rowNumbers: number[];
  delimiter?: string;
  /** What was left out or assumed. */
  notes: string[];
}

export interface CsvOptions {
  delimiter?: string;
  /** The header's row. Zero means that there is none. */
  header?: number;
}

const DELIMITERS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 200;
const TOTAL = /^(?:grand |sub)?(?:totals?|sum|summe|gesamt|totaal|totale)\b\s*:?$/i;

const filled = (row: readonly string[]): number =>
  row.reduce((n, one) => n + (one.trim() ? 1 : 0), 0);
const isComment = (row: readonly string[]): boolean =>
  /^(?:#|\/\/)\s|^#\w+\W/.test(row[0] ?? '') && row[0] !== '#';

/** A row under the header with only words such as `kg`, each above a number, and gaps elsewhere. */
function isUnits(row: readonly string[], next: readonly string[]): boolean {
  const isUnit = (text: string, at: number) => /^\D{1,10}$/.test(text) && /\d/.test(next[at] ?? '');
  return filled(row) < row.length && row.every((text, at) => !text.trim() || isUnit(text, at));
}

/** The commonest number, and the larger of two that are as common. */
function mode(numbers: number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  for (const one of numbers) counts.set(one, (counts.get(one) ?? 0) + 1);
  const [[value, count] = [0, 0]] = [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
  return { value, count };
}

/** A name with no delimiter, above numbers whose commas are their own. */
function isOneColumn(text: string): boolean {
  const [name = '', ...cells] = text.trim().split('\n', SAMPLE_ROWS);
  return (
    !/[,;\t|]/.test(name) &&
    cells.some((cell) => cell.includes(',')) &&
    cells.every((cell) => /^(?:-?\d[\d.]*(?:,\d+)?)?$/.test(cell))
  );
}

/** The one that gives the most rows of one width. Decimal commas do not fool it: the header has none. */
function delimiterOf(text: string): string {
  if (isOneColumn(text)) return ';';
  const scored = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text.slice(0, 1 << 18), {
      delimiter,
      newline: '\n',
      preview: SAMPLE_ROWS,
    });
    const widths = data.filter((row) => filled(row) > 0).map((row) => row.length);
    const { value, count } = mode(widths.filter((width) => width > 1));
    return { delimiter, width: value, count: count * 2 >= widths.length || count > 1 ? count : 0 };
  });
  const [best] = scored.sort((a, b) => b.count - a.count || b.width - a.width);
  return best?.count ? best.delimiter : ',';
}

/** Titles and notes above a table fill fewer cells than its rows do. */
function headerRow(rows: string[][]): number {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const { value: usual } = mode(sample.map(filled).filter((count) => count > 1));
  const isHeader = (row: string[]) =>
    !isComment(row) && filled(row) > (usual > 1 ? Math.max(1, usual / 2) : 0);
  return Math.max(0, sample.findIndex(isHeader));
}

export function parseCsv(source: string, name: string, options: CsvOptions): Grid {
  const lined = source.replace(/\r\n?/g, '\n');
  const [, declared] = /^"?sep=(.)"?\n/i.exec(lined) ?? [];
  const text = declared ? lined.slice(lined.indexOf('\n')) : lined;
  const delimiter =
    options.delimiter?.replace(/^(?:\\t|tab)$/, '\t') ?? declared ?? delimiterOf(text);
  // A space before a quoted cell would otherwise make its quotes a part of it.
  const tidy =
    delimiter === ',' && /, +"/.test(text)
      ? text.replace(/("(?:[^"]|"")*")|, +(?=")/g, (_, quoted) => quoted ?? ',')
      : text;
  const { data, errors } = Papa.parse<string[]>(tidy, { delimiter, newline: '\n' });
  const [error] = errors;
  if (error)
    throw new Error(`${name}, row ${(error.row ?? 0) + 1}: ${error.message.toLowerCase()}.`);
  if (!data.some(filled)) throw new Error(`${name} is empty.`);

  const at = options.header === undefined ? headerRow(data) : options.header - 1;
  const header = (data[at] ?? data[0]?.map(() => '') ?? []).map((one) => one.trim());
  const named = header.filter(Boolean);
  const below = data.slice(at + 1, at + SAMPLE_ROWS);
  const doubt = options.header === undefined ? doubtOfHeader(header, below) : undefined;
  if (doubt === 'is data')
    throw new Error(
      `${name}, row ${at + 1} looks like data, not a header. Name the header's row with --header, or use --headless.`,
    );

  const grid: Grid = { header, rows: [], rowNumbers: [], delimiter, notes: [] };
  if (doubt)
    grid.notes.push(
      `${name}: row ${at + 1} is taken as the header, though it ${doubt}. If it is data, use --headless or --header`,
    );
  const skipped = data
    .slice(0, Math.max(0, at))
    .flatMap((row, n) => (filled(row) > 0 ? n + 1 : []));
  const last = data.findLastIndex((row) => filled(row) > 1);
  for (let n = at + 1; n < data.length; n++) {
    const row = data[n] ?? [];
    const count = filled(row);
    if (count === 0) continue;
    const isAside =
      (n === at + 1 && isUnits(row, data[n + 1] ?? [])) ||
      (named.length > 1 && row.length < header.length && isComment(row)) ||
      (named.length > 2 &&
        count === 1 &&
        n > last &&
        (row.length === 1 || filled(data[n - 1] ?? []) === 0)) ||
      (n === last &&
        count < named.length &&
        TOTAL.test(row.find((one) => one.trim())?.trim() ?? '')) ||
      (row[0] === header[0] && named.length > 1 && row.join() === header.join());
    if (isAside) skipped.push(n + 1);
    else if (row.length > header.length && filled(row.slice(header.length)) > 0)
      throw new Error(
        `${name}, row ${n + 1} has ${row.length} cells, and its header has ${header.length}. A "${delimiter}" in a cell needs quotes round it.`,
      );
    else {
      grid.rows.push(row);
      grid.rowNumbers.push(n + 1);
    }
  }
  if (skipped.length > 0)
    grid.notes.push(
      `${name}: left out as titles, units, notes or totals: row ${skipped.slice(0, 8).join(', ')}${skipped.length > 8 ? ', …' : ''}`,
    );
  return grid;
}
