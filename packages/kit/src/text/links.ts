import type { Affected, Callee, Caller, CodeSymbol, Place } from '@tf/codemap';
import { byFile, groupBy } from './lists.ts';
import { clip, described, mark, whereIs } from './words.ts';

/** A line number and what encloses it. Top-level code has no name to give. */
export const placed = ({ line, name, qualifiedName }: Place): string =>
  name === '(top level)'
    ? `${line}`
    : `${line} ${clip(qualifiedName.endsWith(`.${name}`) && qualifiedName.length > 40 ? name : qualifiedName, 60)}`;

export const callerLines = (callers: readonly Caller[]): string[] =>
  byFile(callers, (caller) => `${placed(caller)}${mark(caller.match)}: ${clip(caller.text)}`);

export const calleeLines = (callees: readonly Callee[]): string[] =>
  byFile(callees, (callee) => `${callee.line} ${described(callee)}${mark(callee.match)}`);

export const testLines = (tests: readonly Affected[]): string[] =>
  byFile(tests, (test) => placed(test) + mark(test.match));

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

export const symbolKey = ({ file, qualifiedName }: CodeSymbol): string =>
  `${file}#${qualifiedName}`;

/** What a question was taken to be about. */
export function subject(symbols: readonly CodeSymbol[], typed: string): string {
  const count = new Set(symbols.map(symbolKey)).size;
  return symbols[0] && count === 1
    ? whereIs(symbols[0])
    : count > 1
      ? `${count} definitions of ${typed}`
      : typed;
}
