import { createHash } from 'node:crypto';
import { withoutBom } from '@tf/text';
import type { ParsedText } from '../types.ts';

/** Tells whether some lines have changed, whatever their endings. */
export const hashLines = (lines: readonly string[]): string =>
  createHash('sha256').update(lines.join('\n')).digest('hex').slice(0, 12);

/** The hashes of a text's definitions of one name. */
export function hashesIn(text: string, { symbols }: ParsedText, qualifiedName: string): string[] {
  const lines = withoutBom(text).split(/\r?\n/);
  return symbols
    .filter((symbol) => symbol.qualifiedName === qualifiedName)
    .map(({ firstLine, endLine }) => hashLines(lines.slice(firstLine - 1, endLine)));
}
