import { NO_VALUE, READINGS, type Reading, UNIT } from './cells.ts';
import type { Grid } from './csv.ts';

/** A column is of a type if this share of its cells is. */
const MOST = 0.6;
/** As numbers, versions 1.1 and 1.10 would be one. */
const VERSION = /(?:^|[\W_])[Vv]ersion$|[a-z]Version$|(?:^|[\W_])VERSION$/;

export interface Column {
  name: string;
  type: Reading['type'] | 'text';
  values: unknown[];
  /** Why an answer that rests on this column could be wrong. */
  doubt?: string;
}

interface Attempt {
  reading: Reading;
  values: unknown[];
  /** The first cell that could not be read. */
  stray?: number;
  strays: number;
}

function attempt(texts: string[], reading: Reading): Attempt | undefined {
  const result: Attempt = { reading, values: [], strays: 0 };
  let read = 0;
  for (const [at, text] of texts.entries()) {
    const value =
      text === '' ? null : (reading.read(text) ?? (NO_VALUE.test(text) ? null : undefined));
    result.values.push(value === undefined ? text : value);
    if (value === undefined) {
      result.stray ??= at;
      // Zip codes and part numbers are text, even where most of them look like numbers.
      if (++result.strays > 20 + read * 4 || /^(?:0\d+|\d{16,})$/.test(text)) return undefined;
    } else if (value !== null) read++;
  }
  return read > 0 && read >= (read + result.strays) * MOST ? result : undefined;
}

/** The ways that read the most cells of a column. Two are left if the cells suit both. */
function bestAttempts(texts: string[], readings: readonly Reading[]): Attempt[] {
  const attempts: Attempt[] = [];
  for (const reading of readings) {
    const isSettled = attempts.some(
      (one) =>
        one.strays === 0 &&
        (one.reading.type !== reading.type ||
          !texts.some((text) => /[.,/ ]|-\d\d?-\d{2,4}$/.test(text))),
    );
    const one = isSettled ? undefined : attempt(texts, reading);
    if (one) attempts.push(one);
  }
  const fewest = Math.min(...attempts.map(({ strays }) => strays));
  return attempts.filter(({ strays }) => strays === fewest);
}

const firstDifference = ([one, other]: Attempt[]): number =>
  one && other ? one.values.findIndex((value, at) => value !== other.values[at]) : -1;

/** Amounts lose their signs, so those in different currencies would add up as one. */
function unitNotes(name: string, texts: string[]): string[] {
  const units = new Set(texts.flatMap((text) => UNIT.exec(text)?.[0] ?? []));
  return units.size > 1
    ? [`${name} mixes ${[...units].join(' and ')}, which are dropped and not converted`]
    : [];
}

/** A name for each column that SQL can tell from the others. */
export function uniqueNames(header: string[]): string[] {
  const taken = new Set<string>();
  return header.map((text, at) => {
    const base = text.replace(/\s+/g, ' ').normalize() || `c${at + 1}`;
    let name = base;
    for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${base}_${n}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

/** Gives each column of a CSV file its type. `chosen` holds options such as `--dates dmy`. */
export function typedColumns(grid: Grid, chosen: string[]): Column[] {
  const readings = READINGS.filter(
    ({ option, type }) =>
      chosen.includes(option) ||
      !READINGS.some((one) => one.type === type && chosen.includes(one.option)),
  );
  const columns = uniqueNames(grid.header).map((name, at) => {
    const texts = grid.rows.map((row) =>
      String(row[at] ?? '')
        .replaceAll('\u00a0', ' ')
        .trim(),
    );
    return {
      name,
      texts,
      attempts:
        VERSION.test(name) && texts.some((text) => text.includes('.'))
          ? []
          : bestAttempts(texts, readings),
      isNamed: grid.header[at] !== '',
    };
  });
  // A file is written one way throughout, so a column that shows the way settles the others.
  const shown = new Set(
    columns.flatMap(({ attempts: [only, rival], texts }) =>
      only && !rival && texts.some((text) => /\d[.,/]\d/.test(text)) ? only.reading.option : [],
    ),
  );
  return columns
    .filter(({ isNamed, texts }) => isNamed || texts.some(Boolean))
    .map(({ name, texts, attempts }): Column => {
      const asText: Column = { name, type: 'text', values: texts.map((text) => text || null) };
      const at = firstDifference(attempts);
      const backed = attempts.filter(({ reading }) => shown.has(reading.option));
      // Where commas divide the cells, they are not also decimal marks unless a column shows it.
      const usual =
        grid.delimiter === ','
          ? attempts.find(({ reading }) => reading.option === '--decimal point')
          : undefined;
      const best = at < 0 ? attempts[0] : backed.length === 1 ? backed[0] : usual;
      const cellAt = (row: number) => `"${texts[row]}" in row ${grid.rowNumbers[row]}`;
      if (!best && at >= 0) {
        const ways = attempts.map(({ reading, values }) => `${values[at]} (${reading.option})`);
        return { ...asText, doubt: `${cellAt(at)} may be ${ways.join(' or ')}` };
      }
      if (!best) return asText;
      const { type } = best.reading;
      if (type === 'number') grid.notes.push(...unitNotes(name, texts));
      const more = best.strays > 1 ? `, nor are ${best.strays - 1} more` : '';
      const doubt =
        best.stray === undefined ? undefined : `${cellAt(best.stray)} is not a ${type}${more}`;
      return { name, type, values: best.values, doubt };
    });
}
