import { type Callee, type Caller, type CodeSymbol, type Place, TOP_LEVEL } from '@tf/codemap';
import { clip, groupBy } from '@tf/text';
import { byFile } from './lists.ts';
import { described, mark, whereIs } from './words.ts';

const MAX_NAME_CHARS = 32;

/** A line number and what encloses it, unless that is nothing or the line's own text names it. */
export function placed({ line, name, qualifiedName }: Place, text = ''): string {
  if (
    name === TOP_LEVEL ||
    (text.includes(name) && /\b(?:function|def|fn|func|class|test|it|describe)\b/.test(text))
  )
    return `${line}`;
  return `${line} ${clip(qualifiedName.length > MAX_NAME_CHARS ? name : qualifiedName, MAX_NAME_CHARS)}`;
}

export const callerLines = (callers: readonly Caller[]): string[] =>
  byFile(callers, (caller) => `${placed(caller)}${mark(caller.match)}: ${clip(caller.text)}`);

export const calleeLines = (callees: readonly Callee[]): string[] =>
  byFile(callees, (callee) => `${callee.line} ${described(callee)}${mark(callee.match)}`);

/** The links of each definition that a name stands for, apart from those of its namesakes. */
export function perSymbol<Link>(
  symbols: readonly CodeSymbol[],
  links: readonly Link[],
  keyOf: (link: Link) => string,
  lines: (links: Link[]) => string[],
): string[] {
  const groups = groupBy(links, keyOf);
  if (new Set(symbols.map(symbolKey)).size === 1) return lines([...links]);
  return [...groups].flatMap(([key, group]) => [`of ${key}:`, ...lines(group)]);
}

const symbolKey = ({ file, qualifiedName }: CodeSymbol): string => `${file}#${qualifiedName}`;

/** What a question was taken to be about. */
export function subject(symbols: readonly CodeSymbol[], typed: string): string {
  const count = new Set(symbols.map(symbolKey)).size;
  return symbols[0] && count === 1
    ? whereIs(symbols[0])
    : count > 1
      ? `${count} definitions of ${typed}`
      : typed;
}
