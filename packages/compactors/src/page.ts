import type { Segment } from '@tf/shell';
import { NOTE_OPENING } from '@tf/text';
import { pipelinesOf } from './pipelines.ts';
import { linesMatching } from './shared/lines.ts';
import type { Page, Run } from './types.ts';
import { isView } from './viewers.ts';

/**
 * Colours, cursor moves and the wrapping of links. Unlike the pattern of `node:util`, it is bounded
 * and takes only complete sequences, so a stray escape byte cannot swallow the word after it.
 */
const ESCAPES =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
  /\x1b(?:\[[\d;:?]{0,64}[A-HJKSTfhlmsu]|\(B|\]8;[^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\))/g;

const MAX_LINES = 2_000_000;

const HOST_CUT = /(?:characters|chars|lines|tokens|bytes) (?:truncated|omitted)|\[tforge: /;
const HOST_CUT_WORDS = ['truncated', 'omitted', NOTE_OPENING];

export const withoutColour = (output: string): string =>
  output.includes('\x1b') ? output.replace(ESCAPES, '') : output;

export function linesOf(text: string, limit?: number): string[] {
  const lines = text.split('\n', limit);
  // A final newline ends the last line and starts no other.
  if (lines.at(-1) === '') lines.pop();
  if (!text.includes('\r')) return lines;
  for (let at = 0; at < lines.length; at++) lines[at] = withoutReturns(lines[at] ?? '');
  return lines;
}

function withoutReturns(line: string): string {
  let end = line.length;
  while (end > 0 && line[end - 1] === '\r') end--;
  return end < line.length ? line.slice(0, end) : line;
}

/** Undefined if there are too many lines to look at quickly. */
export function toPage({ output, exitCode }: Run, segments: readonly Segment[]): Page | undefined {
  const text = withoutColour(output);
  const lines = linesOf(text, MAX_LINES + 2);
  if (lines.length > MAX_LINES) return undefined;
  const mayBeCut = HOST_CUT_WORDS.some((word) => text.includes(word));
  const hostCuts = new Set(mayBeCut ? linesMatching(text, HOST_CUT) : []);
  const pipelines = pipelinesOf(segments);
  return { text, lines, hostCuts, segments, pipelines, views: pipelines.filter(isView), exitCode };
}
