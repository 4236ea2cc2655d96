import { parseListing, type View } from '@tf/guards';
import type { SessionContext } from '../context.ts';
import type { FileRequest } from './file-request.ts';

/** A host may trim a command's output, and show a NUL as a space. */
const ink = (text: string): string => text.replace(/[\s\0]+/g, '');

export const blankLinesAtStart = (lines: readonly string[]): number =>
  Math.max(
    0,
    lines.findIndex((line) => line.trim() !== ''),
  );

/** A result as the lines that its request asked for, given how many blank ones stand before it. */
export function parseView(request: FileRequest, text: string, blanks = 0): View | undefined {
  const { path, from, to, isNumbered } = request;
  if (!isNumbered) {
    const lines = text.replace(/^(\s*\n)/, '').split('\n');
    return { path, from, to, lines: new Array<string>(blanks).fill('').concat(lines) };
  }
  const listing = parseListing(text);
  return listing?.from === from ? { path, from, to, lines: listing.lines } : undefined;
}

/**
 * Output with no line numbers is checked against the file. That gives each line its true number,
 * and rules out an alias, a message of the shell's and a wrong guess at its folder.
 */
export function viewOf(
  { readFile }: SessionContext,
  request: FileRequest,
  text: string,
): View | undefined {
  if (request.isNumbered || !readFile) return parseView(request, text);
  const { path, from, to } = request;
  const lines = readFile(path)
    ?.replace(/\n$/, '')
    .split('\n')
    .slice(from - 1, to);
  return lines && ink(lines.join('')) === ink(text) ? { path, from, to, lines } : undefined;
}
