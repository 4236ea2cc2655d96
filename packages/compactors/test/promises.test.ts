import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Compactor, compact } from '../src/index.ts';
import { fixtures, logLines, numbered, shown, unknownRun } from './support.ts';

// `shown` asserts the promises: a result never grows, kept lines are the source's and in order,
// cuts are exactly what is missing, and markers carry true numbers.

const options = { seed: 7, numRuns: 150 };

const excerpt = fc
  .tuple(fc.constantFrom(...fixtures.map(({ run }) => run)), fc.nat(20), fc.nat(200))
  .map(([{ output }, from, count]) => output.split('\n').slice(from, from + count))
  .map((lines) => `${lines.join('\n')}\n`);

const block = fc.oneof(
  { arbitrary: excerpt, weight: 4 },
  fc.nat(500).map(logLines),
  fc.tuple(fc.string(), fc.nat(40)).map(([line, count]) => `${line}\n`.repeat(count)),
  fc.nat(9000).map((count) => `x${'😀'.repeat(count)}\n`),
  fc.nat(60).map((count) => numbered(count, (n) => `get ${n}%`).replaceAll('\n', '\r')),
  fc.nat(60).map((count) => numbered(count, (n) => `get [#####     ] ${n}%`)),
  fc.constantFrom('\n'.repeat(9), '... [12345 characters truncated] ...\n', 'error: no\n', '\0�'),
);

const output = fc
  .tuple(fc.array(block, { minLength: 1, maxLength: 5 }), fc.constantFrom('\n', '\r\n'))
  .map(([blocks, ending]) => blocks.join('').replaceAll('\n', ending));

describe('the promises hold', () => {
  it.each(fixtures)('for $name, with either line ending', ({ run }) => {
    const crlf = shown({ ...run, output: run.output.replace(/\r?\n/g, '\r\n') });
    expect(crlf.replaceAll('\r\n', '\n')).toBe(shown(run).replaceAll('\r\n', '\n'));
  });

  it('for any mix of reports and noise', () => {
    let compacted = 0;
    fc.assert(
      fc.property(output, fc.constantFrom(0, 1, undefined), (text, exitCode) => {
        if (shown({ command: 'make check', exitCode, output: text }) !== text) compacted++;
      }),
      options,
    );
    expect(compacted).toBeGreaterThan(options.numRuns / 3);
  });

  it('for any command on any output', () => {
    const command = fc.constantFrom(...fixtures.map(({ run }) => run.command));
    const line = fc.array(command, { minLength: 1, maxLength: 2 }).map((all) => all.join('; '));
    fc.assert(
      fc.property(line, output, (command, text) => {
        shown({ command, exitCode: 0, output: text });
      }),
      options,
    );
  });

  it('whatever a compactor selects', () => {
    const index = fc.integer({ min: -3, max: 60 });
    const step = fc.tuple(
      fc.constantFrom('cut', 'drop', 'shorten', 'protect'),
      index,
      index,
      index,
    );
    fc.assert(
      fc.property(output, fc.array(step), (text, steps) => {
        const compactors = steps.map(
          ([action, a, b, c], at): Compactor => ({
            name: `step-${at}`,
            select: (_, selection) =>
              action === 'shorten' ? selection.shorten(a, b, c) : selection[action](a, b),
          }),
        );
        shown(unknownRun(text), compactors);
      }),
      options,
    );
  });
});

describe('the renderer', () => {
  const cutting = (from: number, to: number): Compactor => ({
    name: 'cutter',
    select: (_, selection) => selection.cut(from, to),
  });
  const run = unknownRun(logLines(20));

  it('marks a gap with its count and range', () => {
    expect(compact(run, [cutting(1, 19)])).toEqual({
      compactor: 'cutter',
      text: `${logLines(1)}[tforge: 19 lines cut, 2-20]\n`,
      cuts: [{ from: 2, to: 20 }],
    });
  });

  it('keeps a gap that is shorter than its marker', () => {
    expect(compact(unknownRun(`a\nb\n${run.output}`), [cutting(0, 1)])).toBeUndefined();
  });

  it('needs no marker for blank lines', () => {
    expect(shown(unknownRun(`\n\n${run.output}`), [cutting(0, 1)])).toBe(run.output);
  });

  it('honours protection in either order', () => {
    const keeper: Compactor = { name: 'keeper', select: (_, s) => s.protect(0, 19) };
    expect(compact(run, [keeper, cutting(0, 19)])).toBeUndefined();
    expect(compact(run, [cutting(0, 19), keeper])).toBeUndefined();
  });
});
