import { isJsonObject } from '@tf/store';
import { behindBom, withoutBom } from '@tf/text';
import { type AST, getStaticTOMLValue, ParseError, parseTOML } from 'toml-eslint-parser';
import { appendLines, assertUtf8, type Format, lineEndingOf, removeLines } from './format.ts';

type Path = readonly (string | number)[];

const treeOf = (body: string) => parseTOML(body, { tomlVersion: '1.1' });
const startsWith = (path: Path, start: Path) => start.every((key, at) => key === path[at]);
const keyText = (path: Path): string =>
  path.map((key) => (/^[\w-]+$/.test(`${key}`) ? key : JSON.stringify(key))).join('.');

function valueText(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`;
  return isJsonObject(value) ? `{ ${pairLines(value).join(', ')} }` : JSON.stringify(value);
}

const pairLines = (table: object): string[] =>
  Object.entries(table).map(([key, value]) => `${keyText([key])} = ${valueText(value)}`);

/** Every table and every `key = value` line, with its full path. */
function partsOf(text: string) {
  const { body } = treeOf(text).body[0];
  const pair = (node: AST.TOMLKeyValue, table: Path = []) => ({
    node,
    table,
    path: [...table, ...getStaticTOMLValue(node.key)],
  });
  return {
    tables: body.filter((node) => node.type === 'TOMLTable'),
    pairs: body.flatMap((node) =>
      node.type === 'TOMLTable' ? node.body.map((one) => pair(one, node.resolvedKey)) : pair(node),
    ),
  };
}

function remove(text: string, path: Path): string {
  const { tables, pairs } = partsOf(text);
  const going = [
    ...tables.filter(({ resolvedKey }) => startsWith(resolvedKey, path)),
    ...pairs.flatMap((one) =>
      startsWith(one.path, path) && !startsWith(one.table, path) ? one.node : [],
    ),
  ];
  return going
    .sort((a, b) => b.range[0] - a.range[0])
    .reduce((rest, { range }) => removeLines(rest, ...range), text);
}

function insertAfter(text: string, offset: number, line: string): string {
  const at = offset + (/[^\r\n]*/.exec(text.slice(offset))?.[0].length ?? 0);
  return text.slice(0, at) + lineEndingOf(text) + line + text.slice(at);
}

function set(text: string, path: Path, value: unknown): string {
  const { tables, pairs } = partsOf(text);
  const holder = pairs.find((one) => startsWith(path, one.path));
  if (holder) {
    // The key is there already, or lies inside an inline table, which is then written anew.
    const [from, to] = holder.node.value.range;
    const inner = path.slice(holder.path.length);
    if (inner.length === 0 && value === undefined) return remove(text, path);
    const whole = withValue(getStaticTOMLValue(holder.node.value), inner, value);
    return text.slice(0, from) + valueText(whole) + text.slice(to);
  }
  const bare = remove(text, path);
  if (value === undefined) return bare;
  if (bare !== text) return set(bare, path, value);
  if (isJsonObject(value)) return appendLines(text, [`[${keyText(path)}]`, ...pairLines(value)]);

  const parent = path.slice(0, -1);
  const line = (table: Path) => `${keyText(path.slice(table.length))} = ${valueText(value)}`;
  if (parent.length === 0) return line([]) + lineEndingOf(text) + text;
  const sibling = pairs.findLast(
    (one) => startsWith(one.path, parent) && startsWith(parent, one.table),
  );
  if (sibling) return insertAfter(text, sibling.node.range[1], line(sibling.table));
  const table = tables.find(({ resolvedKey }) => keyText(resolvedKey) === keyText(parent));
  return table
    ? insertAfter(text, table.range[1], line(parent))
    : appendLines(text, [`[${keyText(parent)}]`, line(parent)]);
}

function withValue(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const { [key]: old, ...others } = isJsonObject(root) ? root : {};
  const inner = withValue(old, rest, value);
  return inner === undefined ? others : { ...others, [key]: inner };
}

export const toml: Format = {
  parse(text, file) {
    assertUtf8(text, file);
    try {
      return getStaticTOMLValue(treeOf(withoutBom(text)));
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
      const cause = `${error.lineNumber} is not valid TOML (${error.message})`;
      throw new Error(`${file}:${cause}. Fix it and try again.`);
    }
  },
  set: (text, path, value) => behindBom(text, (body) => set(body, path, value)),
};
