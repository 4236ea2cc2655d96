import { editSettings, parseSettings } from '@tf/store';
import { behindBom } from '@tf/text';
import { createScanner, findNodeAtLocation, parseTree } from 'jsonc-parser';
import type { Format } from './format.ts';

function commaAfter(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** The parser's own removal takes the comments beside a value with it. */
function remove(text: string, path: (string | number)[]): string {
  const root = parseTree(text);
  const value = root && findNodeAtLocation(root, path);
  const node = value?.parent?.type === 'property' ? value.parent : value;
  if (!node) return text;
  const siblings = node.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(node) - 1];
  const end = node.offset + node.length;
  const comma =
    commaAfter(text, end) ?? (previous && commaAfter(text, previous.offset + previous.length));
  const bare = comma === undefined ? text : text.slice(0, comma) + text.slice(comma + 1);
  const shift = comma !== undefined && comma < node.offset ? 1 : 0;
  const [before, after] = [bare.slice(0, node.offset - shift), bare.slice(end - shift)];
  // A comment on the line above needs its line ending.
  return (/^[ \t]*\r?\n/.test(after) ? before.trimEnd() : before) + after;
}

export const json: Format = {
  parse: parseSettings,
  set: (text, path, value) =>
    value === undefined
      ? behindBom(text, (body) => remove(body, [...path]))
      : editSettings(text, path, value),
  append: (text, path, item) => editSettings(text, [...path, -1], item),
  removeAt: (text, path, index) => behindBom(text, (body) => remove(body, [...path, index])),
};
