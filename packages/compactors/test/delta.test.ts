import { expect, it } from 'vitest';
import { brokenPromises } from '../src/conformance/index.ts';
import { compact, delta } from '../src/index.ts';
import { fixture, fixtures, logLines, numbered, unknownRun } from './support.ts';

const edited = (run, from, to) => ({ ...run, output: run.output.replace(from, to) });

it.each(fixtures)('a repeat of $name keeps the promises and its trouble', ({ run }) => {
  const result = delta(run, run);
  const plain = compact(run)?.text ?? run.output;
  expect(brokenPromises(run, result)).toEqual([]);
  if (!result) return;
  expect(result.text.length).toBeLessThan(plain.length);
  const failures = plain
    .split('\n')
    .filter((line) => /^(?!\[tforge).*(?:fail|error|×)/i.test(line));
  for (const line of failures) expect(result.text).toContain(line.trimEnd());
});

it('keeps the verdict and the names of what still fails', () => {
  const run = fixture('pytest/fail');
  const { text } = delta(run, run);
  expect(text).toContain('2 failed, 50 passed');
  for (const [name] of run.output.matchAll(/^FAILED \S+/gm)) expect(text).toContain(name);
  expect(text).toContain('(same as last run)');
  expect(text).not.toContain('discount table');
});

it('shows a value that changed', () => {
  const run = fixture('vitest/fail');
  expect(delta(run, edited(run, '"total": 30', '"total": 31')).text).toContain('"total": 31');
});

it('says what is gone', () => {
  const before = unknownRun(
    `${logLines(30)}stale lock\n${numbered(30, (n) => `step ${n} of the job`)}`,
  );
  expect(delta(before, edited(before, 'stale lock\n', '')).text).toContain('gone: "stale lock"');
});

it('does not call text the same when it moved under another heading', () => {
  const body = (name) => numbered(9, (n) => `  ${name} has the value number ${n}`);
  const before = unknownRun(`first\n${body('a')}second\n${body('b')}${logLines(9)}`);
  const after = unknownRun(`first\n${body('b')}second\n${body('a')}${logLines(9)}`);
  expect(delta(before, after).text).toMatch(/^first\n {2}b has.*^second\n {2}a has/ms);
});

it('never points to lines that were cut from the earlier run', () => {
  const before = unknownRun(logLines(3000));
  const middle = unknownRun(before.output.split('\n').slice(1000, 1100).join('\n'));
  expect(delta(before, middle)).toBeUndefined();
});

it('gives nothing for a different output, or for a file', () => {
  expect(delta(fixture('vitest/fail'), fixture('pytest/fail'))).toBeUndefined();
  const read = { ...unknownRun(logLines(90)), command: 'cat a.log' };
  expect(delta(read, read)).toBeUndefined();
});
