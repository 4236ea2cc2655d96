import type { Segment } from '@tf/shell';
import { linesMatching } from './shared/lines.ts';
import type { Page, Run } from './types.ts';

/**
 * Colours, cursor moves and the wrapping of links. Unlike the pattern of `node:util`, it is bounded
 * and takes only complete sequences, so a stray escape byte cannot swallow the word after it.
 */
const ESCAPES =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
  /\x1b(?:\[[\d;:?]{0,64}[A-HJKSTfhlmsu]|\(B|\]8;[^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\))/g;

const HOST_CUT = /(?:characters|chars|lines|tokens|bytes) (?:truncated|omitted)|\[tforge: /;

export function toPage({ output, exitCode }: Run, segments: readonly Segment[]): Page {
  const text = output.includes('\x1b') ? output.replace(ESCAPES, '') : output;
  const lines = text.split(text.includes('\r') ? /\r?\n/ : '\n');
  // A final newline ends the last line and starts no other.
  if (lines.at(-1) === '') lines.pop();
  return { text, lines, hostCuts: new Set(linesMatching(text, HOST_CUT)), segments, exitCode };
}
