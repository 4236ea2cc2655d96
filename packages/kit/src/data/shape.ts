import { clip, note } from '@tf/text';
import { isRecord, toJson } from './json.ts';

const MAX_KEYS = 40;
const MAX_DEPTH = 6;
const MAX_VALUES_NAMED = 4;
const SAMPLE_CHARS = 32;

const kindOf = (value: unknown): string =>
  value === null ? 'null' : typeof value === 'bigint' ? 'number' : typeof value;

/** The values themselves if they are few, or else one of them, and their kinds if those differ. */
function scalars(values: unknown[]): string {
  const distinct = new Set<unknown>();
  for (const value of values) if (distinct.add(value).size > MAX_VALUES_NAMED) break;
  const [first = '', ...others] = [...distinct].map((value) => clip(toJson(value), SAMPLE_CHARS));
  if (distinct.size <= MAX_VALUES_NAMED) return [first, ...others].join(' | ');
  const kinds = new Set(values.map(kindOf));
  return `${first}, …${kinds.size > 1 ? ` (${[...kinds].join(' | ')})` : ''}`;
}

interface Row {
  depth: number;
  text: string;
}

function rowsOf(values: unknown[], label: string, depth: number): Row[] {
  const lists = values.filter(Array.isArray);
  const records = values.filter(isRecord);
  const others = values.filter((value) => typeof value !== 'object' || value === null);
  const row = (text: string): Row => ({ depth, text: `${'  '.repeat(depth)}${text}` });
  const rows = others.length > 0 ? [row(`${label}: ${scalars(others)}`)] : [];
  if (lists.length > 0) {
    const items = lists.flat();
    const size = `${label}[${lists.length === 1 ? items.length : ''}]`;
    rows.push(...(items.length > 0 ? rowsOf(items, size, depth) : [row(size)]));
  }
  if (records.length === 0) return rows;
  const fields = new Map<string, unknown[]>();
  for (const record of records)
    for (const key in record) (fields.get(key) ?? fields.set(key, []).get(key))?.push(record[key]);
  // So many keys are data, such as the packages of a lockfile, and their values are alike.
  const isKeyedByData = fields.size > MAX_KEYS;
  const names = [...fields.keys()]
    .slice(0, 3)
    .map((key) => clip(JSON.stringify(key), SAMPLE_CHARS));
  rows.push(
    row(
      isKeyedByData
        ? `${label}: ${fields.size} keys, such as ${names.join(', ')}`
        : `${label}${fields.size > 0 ? '' : ': {}'}`,
    ),
  );
  if (depth >= MAX_DEPTH) return rows;
  if (isKeyedByData) return [...rows, ...rowsOf([...fields.values()].flat(), '*', depth + 1)];
  const inner = [...fields].flatMap(([key, all]) =>
    rowsOf(all, all.length < records.length ? `${key}?` : key, depth + 1),
  );
  return [...rows, ...inner];
}

/** An outline of a value: its keys, the sizes of its lists and samples, as deep as fits. */
export function shapeLines(value: unknown, bytes: number): string[] {
  const rows = rowsOf([value], '$', 0);
  const downTo = (depth: number) => rows.flatMap((row) => (row.depth <= depth ? row.text : []));
  let depth = MAX_DEPTH;
  while (depth > 1 && Buffer.byteLength(downTo(depth).join('\n')) > bytes) depth--;
  const lines = downTo(depth);
  return lines.length < rows.length ? [...lines, note('deeper levels are left out')] : lines;
}
