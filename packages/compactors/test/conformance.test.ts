import { describe, expect, it } from 'vitest';
import { checkCompactor, checkRun, parseFixture } from '../src/conformance/index.ts';
import { compact, defaultCompactors } from '../src/index.ts';
import { fixtures, logLines } from './support.ts';

const actors = new Map(fixtures.map(({ run }) => [run, compact(run)?.compactor.split('+') ?? []]));

it.each(defaultCompactors)('$name conforms on every fixture that it acts on', (compactor) => {
  const runs = [...actors].filter(([, names]) => names.includes(compactor.name));
  expect(runs.flatMap(([run]) => checkRun(compactor, run))).toEqual([]);
});

describe('the kit finds a compactor that', () => {
  const saved = parseFixture('a', `$ ./job\nkeeps: request 20 \nexit 0\n${logLines(20)}`);
  const sign = ['worker'];
  it.each([
    ['was invented', { sign, select: (_, s) => s.rewrite(0, 9, ['all passed'], 'rows') }],
    ['went with no marker', { sign, select: (_, s) => s.rewrite(0, 9, ['worker']) }],
    ['lost "request 20 "', { sign, select: (_, s) => s.drop(10, 19) }],
    ['a failure that followed', { sign, select: (_, s) => s.cut(5, 999) }],
    ['cannot know', { select: (_, s) => s.cut(0, 9) }],
    ['a file that was asked for', { view: () => true, select: (_, s) => s.cut(0, 9) }],
    ['shortens none', { sign, select() {} }],
  ])('%s', (problem, parts) => {
    expect(checkCompactor({ name: 'bad', ...parts }, [saved]).join('\n')).toContain(problem);
  });
});

it.each([
  ['ls\nexit 0\n', '"$ command" first'],
  ['$ ls\nkeep: a\nexit 0\n', 'unknown field: "keep: a"'],
])('a bad fixture is named: %j', (text, cause) => {
  expect(() => parseFixture('bad', text)).toThrow(cause);
});
