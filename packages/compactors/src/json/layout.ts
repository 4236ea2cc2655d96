import { noteOf } from '../markers.ts';
import { MAX_LAID_OUT } from '../shared/stretches.ts';
import type { Compaction } from '../types.ts';
import { isObject, type Json, type JsonObject, parseJson } from './parse.ts';

const MIN_ROWS = 3;
/** A smaller gain is not worth a changed shape, which the agent may write its next query against. */
const MAX_SHARE = 0.85;
/** Below this size, a result is not worth a new layout. */
export const LARGE_JSON = 1500;

const LEGEND = noteOf(
  'a list of objects is shown as $keys and $rows, with what they all share in $same. The real JSON is not flattened',
);

/** Tells the fields to leave out, by their key and value as written. */
export type Omission = (key: string, value: Json | undefined) => boolean;

/** The lines of a JSON text with no padding and repeated keys stated once, if that is shorter. */
export function layOutJson(text: string, omit?: Omission): string[] | undefined {
  const value = text.length > MAX_LAID_OUT ? undefined : parseJson(text);
  if (value === undefined || /"\$(?:keys|rows|same)"/.test(text)) return undefined;
  const written = write(omit ? without(value, omit) : value);
  const lines = written.split('\n');
  if (lines.length > 1) lines.unshift(LEGEND);
  return lines.join('\n').length < text.length * MAX_SHARE ? lines : undefined;
}

/** Compacts a text that is one large JSON value, such as an MCP tool's result. No value is lost. */
export function compactJson(text: string): Compaction | undefined {
  const lines = text.length < LARGE_JSON ? undefined : layOutJson(text.trim());
  if (!lines) return undefined;
  const cuts = [{ from: 1, to: text.trimEnd().split('\n').length }];
  return { compactor: 'json', text: lines.join('\n'), cuts, isLossless: true };
}

function without(value: Json, omit: Omission): Json {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return value.map((item) => without(item, omit));
  const stays = value.keys.map((key, at) => !omit(key, value.values[at]));
  return {
    keys: value.keys.filter((_, at) => stays[at]),
    values: value.values.filter((_, at) => stays[at]).map((one) => without(one, omit)),
  };
}

function write(value: Json): string {
  if (typeof value === 'string') return value;
  if (Array.isArray(value)) return writeTable(value) ?? `[${value.map(write).join(',')}]`;
  return `{${value.values.map((one, at) => `${value.keys[at]}:${write(one)}`).join(',')}}`;
}

const shapeOf = (value: Json | undefined) => (isObject(value) ? value.keys.join() : '');

/** Objects of the commonest shape become rows. The others stay objects, in their place. */
function writeTable(items: readonly Json[]): string | undefined {
  if (items.length < MIN_ROWS || !items.every(isObject)) return undefined;
  const byShape = new Map<string, JsonObject[]>();
  let rows: JsonObject[] = [];
  for (const item of items) {
    const shape = shapeOf(item);
    const alike = byShape.get(shape) ?? [];
    byShape.set(shape, alike);
    if (alike.push(item) > rows.length) rows = alike;
  }
  if (rows.length < MIN_ROWS || !canFlatten(rows[0])) return undefined;

  const columns = columnsOf('', rows);
  const isSame = ({ cells }: Column) => cells.every((cell) => cell === cells[0]);
  const same = columns.filter(isSame).map(({ path, cells }) => `"${path}":${cells[0]}`);
  const varying = columns.filter((column) => !isSame(column));
  let next = 0;
  const written = items.map((item) => {
    if (item !== rows[next]) return write(item);
    const at = next++;
    return `[${varying.map(({ cells }) => cells[at]).join(',')}]`;
  });
  const shared = same.length > 0 ? `"$same":{${same.join(',')}},` : '';
  const keys = varying.map(({ path }) => `"${path}"`).join(',');
  return `{${shared}"$keys":[${keys}],"$rows":[\n${written.join(',\n')}]}`;
}

interface Column {
  /** As in `user.login`, or `Instances[].State` where each row has a list of one object. */
  path: string;
  cells: string[];
}

/** A key that looks like a path would read as one. */
const canFlatten = (value: Json | undefined): value is JsonObject =>
  isObject(value) && value.keys.length > 0 && value.keys.every((key) => !/[.[]|^""$/.test(key));

function columnsOf(path: string, cells: readonly Json[]): Column[] {
  const only = cells.flatMap((cell) => (Array.isArray(cell) && cell.length === 1 ? cell : []));
  const [inner, prefix] = only.length === cells.length ? [only, `${path}[]`] : [cells, path];
  const [first] = inner;
  const shape = shapeOf(first);
  if (!canFlatten(first) || !inner.every((cell): cell is JsonObject => shapeOf(cell) === shape)) {
    return [{ path, cells: cells.map(write) }];
  }
  return first.keys.flatMap((key, at) =>
    columnsOf(
      prefix ? `${prefix}.${key.slice(1, -1)}` : key.slice(1, -1),
      inner.map(({ values }) => values[at] ?? ''),
    ),
  );
}
