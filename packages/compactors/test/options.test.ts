import { expect, it, vi } from 'vitest';
import { compact } from '../src/index.ts';
import { fixture, logLines, shown, unknownRun } from './support.ts';

const first = { name: 'first', select: (_, selection) => selection.cut(0, 9) };

it('runs extra compactors, and skips by name or by wildcard', () => {
  const run = unknownRun(logLines(20));
  expect(compact(run, { extra: [first] })?.compactor).toBe('first');
  expect(compact(run, { extra: [first], skip: ['fir*'] })).toBeUndefined();
  expect(compact(fixture('vitest/pass'), { skip: ['vitest'] })?.compactor ?? '').not.toMatch(
    'vitest',
  );
});

it.each([
  ['make assets', 'cd web && make assets -j4', true],
  ['./deploy-*.sh', 'timeout 60 scripts/deploy-web.sh', true],
  ['make assets', 'make docs', false],
  ['make assets', 'make assets | grep worker', false],
  ['make assets', 'make assets; ls', false],
])('noisy %j on %j', (noisy, command, isCut) => {
  const output = `${logLines(50)}warning: low disk\n${logLines(50)}done\n`;
  const text = shown({ command, exitCode: 0, output }, { noisy: [noisy] });
  expect(text.length < output.length / 4).toBe(isCut);
  expect(text).toMatch(/warning: low disk.*done/s);
});

it('names a compactor that throws', () => {
  const broken = { name: 'broken', select: ({ lines }) => lines[99].trim() };
  expect(() => compact(unknownRun(logLines(20)), { extra: [broken] })).toThrow('"broken" failed');
});

it('walks the lines only for a compactor whose command or sign is there', () => {
  const select = vi.fn();
  const tool = {
    name: 'tool',
    sign: ['TOOL FAILED'],
    command: (s) => s.program === 'tool',
    select,
  };
  compact(unknownRun(logLines(20)), [tool]);
  expect(select).toHaveBeenCalledTimes(0);
  compact({ ...unknownRun(logLines(20)), command: 'npx tool' }, [tool]);
  compact(unknownRun(`${logLines(9000)}TOOL FAILED\n${logLines(9000)}`), [tool]);
  expect(select).toHaveBeenCalledTimes(2);
});
