import { linesOf, withoutColour } from '../page.ts';
import type { Compaction, Run } from '../types.ts';

const GAP = /^\[tforge: (\d+) lines? cut, (\d+)-(\d+)(?: \(.+\))?\]$/;
const SHORTENED = /^(.*)\[tforge: (\d+) characters cut, line (\d+)\](.*)$/s;
const CLOSING = /^\[tforge: (?:\d+ lines? cut(?: \(.+\))?|shown without .+)\]$/;
const NOTE = /^\[tforge: .+\]$/;
const FAILURE = /^\W{0,9}(?:npm )?(?:error|fatal|panic|fail(?:ed|ure)?)\b|^E: /i;

const wordsOf = (lines: readonly string[]) => new Set(lines.join('\n').match(/[\p{L}\p{N}]+/gu));

/**
 * The promises that a result breaks, in words. It works from the text alone, so that it also checks
 * the renderer: nothing grows, nothing is invented, and all that went is declared and marked.
 */
export function brokenPromises({ output }: Run, result: Compaction | undefined): string[] {
  if (!result) return [];
  const source = linesOf(withoutColour(output));
  const isCut = new Uint8Array(source.length);
  let previous = -1;
  for (const { from, to } of result.cuts) {
    if (from <= previous + 1 || from > to || to > source.length) {
      return [`the cut ${from}-${to} is out of order or out of range`];
    }
    isCut.fill(1, from - 1, to);
    previous = to;
  }

  const problems: string[] = [];
  if (result.text.length >= output.length) problems.push('the result is no shorter');
  if (/\p{Surrogate}/u.test(result.text) && !/\p{Surrogate}/u.test(output)) {
    problems.push('a character was split');
  }

  // The lines that were not cut must all be there, in order. The rest is what stands in for cuts.
  const kept = source.filter((_, at) => !isCut[at]);
  let found = 0;
  const added = linesOf(result.text).filter((line) => line !== kept[found] || !++found);
  if (kept.slice(found).some(Boolean)) problems.push(`an uncut line is missing: "${kept[found]}"`);

  const unmarked = isCut.slice();
  const rewritten: string[] = [];
  let isCounted = false;
  for (const line of added) {
    const marked = markedRange(line, source);
    if (marked === 'false') problems.push(`a marker is not true: "${line.slice(0, 200)}"`);
    else if (marked && isCut.subarray(...marked).includes(0)) problems.push(`not cut: "${line}"`);
    else if (marked) unmarked.fill(0, ...marked);
    else if (CLOSING.test(line)) isCounted = true;
    else rewritten.push(line);
  }

  const had = wordsOf(source.filter((_, at) => unmarked[at]));
  const has = wordsOf(rewritten);
  const ours = wordsOf(rewritten.filter((line) => NOTE.test(line)));
  // The start of a hash, or a word that an escape code was stuck to, is still the source's.
  const isPart = (word: string) =>
    [...had].some((whole) => /\d/.test(whole) && (whole.startsWith(word) || whole.endsWith(word)));
  const invented = [...has].find((word) => !had.has(word) && !ours.has(word) && !isPart(word));
  if (invented) problems.push(`the word "${invented}" was invented`);
  const lost = isCounted ? undefined : [...had].find((word) => !has.has(word));
  if (lost) problems.push(`the word "${lost}" went with no marker`);
  return problems;
}

/** The indexes that a marker stands for, the end excluded. */
function markedRange(line: string, source: readonly string[]) {
  if (!line.includes('[tforge: ')) return undefined;
  const gap = GAP.exec(line);
  if (gap) {
    const [count = 0, from = 0, to = 0] = gap.slice(1).map(Number);
    return count === to - from + 1 ? ([from - 1, to] as const) : 'false';
  }
  const [, head, count, at, tail] = SHORTENED.exec(line) ?? [];
  if (head === undefined) return undefined;
  const whole = source[Number(at) - 1] ?? '';
  const isTrue = head + whole.slice(head.length, head.length + Number(count)) + tail === whole;
  return isTrue ? ([Number(at) - 1, Number(at)] as const) : 'false';
}

/** A run that exited badly and said why must still say that it failed. */
export function hidesFailure({ output, exitCode }: Run, text: string): boolean {
  const tells = (all: string) => linesOf(all).some((line) => FAILURE.test(line));
  return Boolean(exitCode) && tells(withoutColour(output)) && !tells(withoutColour(text));
}
