import { stripVTControlCharacters } from 'node:util';
import { clip, note } from '@tf/text';
import { BYTES_PER_TOKEN, linesWithin } from '../budget.ts';
import type { ToolContext } from '../context.ts';
import type { Ran } from './run.ts';

/** Room for a verdict, the mark of a gap and the footer. */
const NOTES_BYTES = 450;
const MAX_LINE_CHARS = 600;
const HEAD_SHARE = 0.6;

/** The first error is near the start, and the totals are at the end. */
export function bothEnds(lines: string[], bytes: number): string[] {
  if (linesWithin(lines, bytes).length === lines.length) return lines;
  const short = lines.map((line) => clip(line, Math.min(MAX_LINE_CHARS, Math.floor(bytes / 4))));
  const head = linesWithin(short, bytes * HEAD_SHARE);
  const tail = linesWithin(short.slice(head.length).reverse(), bytes * (1 - HEAD_SHARE)).reverse();
  const gap = lines.length - head.length - tail.length;
  return [...head, ...(gap > 0 ? [note(`${gap} lines over the budget`)] : []), ...tail];
}

const linesOf = (text: string): string[] => {
  const plain = stripVTControlCharacters(text).replace(/^(?:\r?\n)+/, '');
  return plain.trim() ? plain.trimEnd().split(/\r?\n/) : [];
};

/** A command's output, compacted and within some tokens. If any was cut, the whole is stashed. */
export async function outputLines(
  { command, exitCode, output }: Pick<Ran, 'command' | 'exitCode' | 'output'>,
  { config, host }: ToolContext,
  tokens: number,
): Promise<string[]> {
  const whole = linesOf(output);
  const { compactRun } = await import('../heavy/compaction.ts');
  const compacted = command ? compactRun({ command, exitCode, output }, config) : undefined;
  const bytes = Math.max(NOTES_BYTES, tokens * BYTES_PER_TOKEN - NOTES_BYTES);
  const kept = bothEnds(compacted ? linesOf(compacted.text) : whole, bytes);
  const sizeOf = (lines: string[]) => lines.join('\n').length;
  if (sizeOf(whole) <= bytes && sizeOf(whole) - sizeOf(kept) < NOTES_BYTES / 2) return whole;
  const fetchCall = await host.stash(output).catch(() => undefined);
  return fetchCall ? [...kept, note(`for the whole output, ${fetchCall}`)] : whole;
}
