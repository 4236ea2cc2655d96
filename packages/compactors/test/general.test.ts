import { describe, expect, it } from 'vitest';
import { compact } from '../src/index.ts';
import { logLines, numbered, shown, unknownRun } from './support.ts';

const clean = (output: string) => shown(unknownRun(output));

describe('passes through', () => {
  it.each([
    ['small output', '\x1b[31mred\x1b[0m\n'],
    ['unknown output of ordinary size', logLines(350)],
    ['many short lines', numbered(2000, String)],
    ['one long line in ordinary output', 'x'.repeat(9000)],
    ['a chart', numbered(30, (n) => `week ${n} ██████████ ${n}%`)],
    ['a series of readings', numbered(90, (n) => `cpu ${n}%`)],
    ['records that end in a bare return', logLines(20).replaceAll('\n', '\r')],
    ['an error that was drawn over', `${'get 5%\r'.repeat(90)}error: disk full\rget 6%\n`],
    ['an escape byte that starts no sequence', `\x1bcolour\n${logLines(20)}`],
  ])('%s', (_, output) => {
    expect(compact(unknownRun(output))).toBeUndefined();
  });
});

describe('cleans', () => {
  it('colour, with no cut', () => {
    expect(compact(unknownRun(`\x1b[1;32m${logLines(20)}\x1b[0m`))).toEqual({
      compactor: 'colour',
      text: logLines(20),
      cuts: [],
    });
  });

  it('redraws', () => {
    expect(clean(`${'get 5%\r'.repeat(90)}get 100%\ndone\n`)).toBe(
      '[tforge: 630 characters cut, line 1]get 100%\ndone\n',
    );
  });

  it('progress bars', () => {
    const bar = (n: number) => `get [${'#'.repeat(n).padEnd(20)}] ${n * 5}%`;
    expect(clean(numbered(20, bar))).toBe(`[tforge: 19 lines cut, 1-19 (progress)]\n${bar(20)}\n`);
  });

  it('repeats', () => {
    expect(clean(`${'waiting for the lock\n'.repeat(30)}done`)).toBe(
      'waiting for the lock\n[tforge: 29 lines cut, 2-30 (same as above)]\ndone',
    );
  });

  it('a very long line, between whole characters', () => {
    expect(clean(`a${'😀'.repeat(20_000)}z`)).toMatch(
      /^a😀{749}\[tforge: \d+ characters cut, line 1\]😀{250}z$/u,
    );
  });
});

describe('very long output', () => {
  it('keeps its start and its true ending', () => {
    const text = clean(`${logLines(3000)}all done`);
    expect(text.startsWith(`${logLines(40)}[tforge: 2861 lines cut, 41-2901]\n`)).toBe(true);
    expect(text.endsWith('request 3000 from the queue\nall done')).toBe(true);
  });

  it('keeps an ending that noise follows', () => {
    expect(clean(`${logLines(3000)}the answer\n${'idle\n'.repeat(500)}`)).toContain('the answer');
  });

  it.each([
    `Traceback (most recent call last):\n${numbered(20, (n) => `  File "a.py", line ${n}`)}Boom\n`,
    'Fehler: Datei fehlt\n',
    'warning: low disk\n',
    '... [12345 characters truncated] ...\n',
  ])('keeps trouble in the middle: %#', (trouble) => {
    const text = clean(logLines(1000) + trouble + logLines(1000));
    expect(text).toContain(trouble);
    expect(text.split('\n').length).toBeLessThan(200);
  });

  it('says so when there is too much trouble to keep', () => {
    const text = clean(numbered(5000, (n) => `error: row ${n} is bad`));
    expect(text).toMatch(/row 1000 .*\(more errors or warnings among them\)\]\n.*row 5000 /s);
    expect(text).not.toContain('row 3000 ');
  });

  it('stays whole when the agent chose its size', () => {
    const run = { command: './job | tail -1000', exitCode: 0, output: logLines(1000) };
    expect(compact(run)).toBeUndefined();
  });
});
