import { readdirSync, readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { expect } from 'vitest';
import { type Compactor, compact, type Run } from '../src/index.ts';

const FIXTURES = new URL('fixtures/', import.meta.url);
const GAP = /^\[tforge: (\d+) lines? cut, (\d+)-(\d+)(?: \([a-z, ]+\))?\]$/;
const SHORTENED = /^(.*)\[tforge: (\d+) characters cut, line (\d+)\](.*)$/s;

export const fixtureNames = readdirSync(FIXTURES, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.txt'))
  .map((path) => path.replaceAll('\\', '/').slice(0, -'.txt'.length))
  .sort();

/** A fixture is `$ command`, then `exit N`, then the output. */
export function fixture(name: string): Run {
  const text = readFileSync(new URL(`${name}.txt`, FIXTURES), 'utf8');
  const [command = '', exit = '', ...output] = text.split('\n');
  return { command: command.slice(2), exitCode: Number(exit.slice(5)), output: output.join('\n') };
}

export const numbered = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, at) => `${line(at + 1)}\n`).join('');

export const logLines = (count: number): string =>
  numbered(count, (n) => `worker handled request ${n} from the queue`);

export const unknownRun = (output: string): Run => ({ command: './job', exitCode: 0, output });

/** What the agent ends up reading, once the result has been held to the promises. */
export function shown(run: Run, compactors?: readonly Compactor[]): string {
  const result = compact(run, compactors);
  if (!result) return run.output;
  expect(result.text.length).toBeLessThan(run.output.length);
  expect(Buffer.from(result.text).toString()).toBe(result.text);

  const source = stripVTControlCharacters(run.output).split(/\r?\n/);
  const cut = new Set<number>();
  let previousEnd = -1;
  for (const { from, to } of result.cuts) {
    expect(previousEnd + 1 < from && from <= to && to <= source.length).toBe(true);
    for (let line = from; line <= to; line++) cut.add(line);
    previousEnd = to;
  }

  // Rebuild the source from the text: each line is either itself, or marked and among the cuts.
  const missing: number[] = [];
  const kept: string[] = [];
  let next = 1;
  const skipBlanks = (until: number) => {
    while (next < until && cut.has(next) && source[next - 1]?.trim() === '') missing.push(next++);
  };
  for (const line of result.text.split(/\r?\n/)) {
    const gap = GAP.exec(line);
    const shortened = SHORTENED.exec(line);
    if (gap) {
      const [count = 0, from = 0, to = 0] = gap.slice(1).map(Number);
      skipBlanks(from);
      expect([from, count]).toEqual([next, to - from + 1]);
      while (next <= to) missing.push(next++);
    } else if (shortened) {
      const [, head = '', count, at, tail = ''] = shortened;
      skipBlanks(Number(at));
      const whole = source[next - 1] ?? '';
      expect(Number(at)).toBe(next);
      expect(head + whole.slice(head.length, head.length + Number(count)) + tail).toBe(whole);
      missing.push(next++);
    } else {
      skipBlanks(Infinity);
      // With every line cut, an empty text stands for no line at all.
      if (next <= source.length || line !== '') kept.push(line);
      next++;
    }
  }
  skipBlanks(Infinity);
  expect(missing).toEqual([...cut]);
  expect(kept).toEqual(source.filter((_, at) => !cut.has(at + 1)));
  return result.text;
}
