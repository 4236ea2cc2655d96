import { expect, test } from 'vitest';
import { guardBlindOverwrite, guardNoteInFile, rulesText } from '../src/index.ts';

const NOTE = 'a\n[tforge: 12 lines cut, 3-14]\nb';
const check = (after, { inFile = false, live = false } = {}) =>
  guardNoteInFile({ after, isInFile: () => inFile, isLive: () => live });

test('a real note is always refused, a look-alike once, and one that the file holds already never', () => {
  expect(check(NOTE, { live: true })).toMatchObject({ type: 'refuse', isOnce: false });
  expect(check(NOTE)).toMatchObject({ type: 'refuse', isOnce: true });
  expect(check(NOTE, { inFile: true })).toEqual({ type: 'pass' });
  expect(check('tforge: prose about [tforge] is fine')).toEqual({ type: 'pass' });
});

test('only a file that is out of view is guarded', () => {
  expect(guardBlindOverwrite('/a', ['/a'])).toMatchObject({ type: 'refuse', isOnce: true });
  expect(guardBlindOverwrite('/b', ['/a'])).toEqual({ type: 'pass' });
});

test('terse only adds to the working rules, and always protects what must stay whole', () => {
  for (const level of ['full', 'lite']) {
    expect(rulesText(level).startsWith(rulesText('off'))).toBe(true);
    expect(rulesText(level)).toContain('Keep code, numbers, negations, warnings');
  }
});
