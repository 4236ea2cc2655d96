import type { CodeSymbol, Match } from '@tf/codemap';
import { clip } from '@tf/text';
import { firstFew } from './lists.ts';

const MARKS: Record<Match, string> = { exact: '', inherited: ' (via base)', name: ' (by name)' };

/** Says that a link is less than certain. */
export const mark = (match: Match): string => MARKS[match];

export const range = (line: number, endLine: number): string =>
  endLine > line ? `${line}-${endLine}` : `${line}`;

/** A definition's signature, after the type that it belongs to. */
export const described = ({ parent, signature, name }: CodeSymbol): string =>
  `${parent ? `${parent}: ` : ''}${clip(signature || name)}`;

export const whereIs = ({ qualifiedName, file, line }: CodeSymbol): string =>
  `${qualifiedName} (${file}:${line})`;

/** The first few names of some definitions after a colon, and how many more there are. */
export function someNames(symbols: readonly CodeSymbol[], most: number): string {
  const names = [...new Set(symbols.map(({ name }) => clip(name, 60)))];
  return names.length > 0 ? `: ${firstFew(names, most)}` : '';
}
