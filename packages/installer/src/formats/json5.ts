import { evaluate, type MemberNode, type ObjectNode, parse } from '@humanwhocodes/momoa';
import { isJsonObject } from '@tf/store';
import { behindBom, withoutBom } from '@tf/text';
import { assertUtf8, type Format, lineEndingOf } from './format.ts';

const orEmpty = (body: string): string => (body.trim() ? body : '{\n}\n');
const treeOf = (body: string) => parse(body, { mode: 'json5' }).body;
const nameOf = ({ name }: MemberNode) => (name.type === 'String' ? name.value : name.name);

const NEXT_COMMA = /^((?:\s|\/\/.*\r?\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*),/;
const keptComments = (_all: string, gap: string): string => (gap.trim() ? gap : '');

function setIn(text: string, object: ObjectNode, path: readonly string[], value: unknown): string {
  const [key, ...rest] = path;
  const member = object.members.findLast((one) => nameOf(one) === key);
  if (member?.value.type === 'Object' && rest.length > 0)
    return setIn(text, member.value, rest, value);
  if (value === undefined) {
    if (!member) return text;
    const after = text.slice(member.loc.end.offset).replace(NEXT_COMMA, keptComments);
    const before = text.slice(0, member.loc.start.offset);
    return (/^[ \t]*\r?\n/.test(after) ? before.trimEnd() : before) + after;
  }
  const json = JSON.stringify(rest.reduceRight((inner, name) => ({ [name]: inner }), value));
  if (member) {
    const { start, end } = member.value.loc;
    return text.slice(0, start.offset) + json + text.slice(end.offset);
  }
  // A new key goes first, where it cannot come between another and its comment.
  const at = object.loc.start.offset + 1;
  const indent = /^[ \t]*\r?\n([ \t]*)/.exec(text.slice(at))?.[1];
  const gap = indent === undefined ? '' : lineEndingOf(text) + (indent || '  ');
  const comma = object.members.length > 0 ? ',' : '';
  return `${text.slice(0, at)}${gap}${JSON.stringify(key)}: ${json}${comma}${text.slice(at)}`;
}

function valueIn(text: string, file: string): unknown {
  try {
    return evaluate(treeOf(orEmpty(withoutBom(text))));
  } catch (error) {
    const { line } = error as { line?: number };
    if (line === undefined) throw error;
    throw new Error(`${file}:${line} is not valid JSON5. Fix it and try again.`);
  }
}

export const json5: Format = {
  parse(text, file) {
    assertUtf8(text, file);
    const value = valueIn(text, file);
    if (!isJsonObject(value)) throw new Error(`${file} must hold an object.`);
    return value;
  },
  set: (text, path, value) =>
    behindBom(text, (body) =>
      setIn(orEmpty(body), treeOf(orEmpty(body)) as ObjectNode, path, value),
    ),
};
