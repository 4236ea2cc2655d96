import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clip, countLines, escapeRegExp, lineAt, wildcard } from '../src/index.ts';

const anyText = fc.string({ unit: 'binary' });
const SEEDED = { seed: 1 };

test('a clipped text fits, and holds only whole characters of the original', () => {
  fc.assert(
    fc.property(anyText, fc.integer({ min: 1, max: 12 }), (text, chars) => {
      const clipped = clip(text, chars);
      expect(clipped.length).toBeLessThanOrEqual(chars);
      expect(clipped.isWellFormed()).toBe(true);
      expect(text.startsWith(clipped.replace(/…$/, ''))).toBe(true);
    }),
    SEEDED,
  );
});

test('an escaped text matches itself', () => {
  fc.assert(
    fc.property(fc.string(), (text) => new RegExp(`^${escapeRegExp(text)}$`, 'u').test(text)),
    SEEDED,
  );
});

test('only the star is special in a wildcard', () => {
  const matched = ['a.b', 'axb', 'a.b/c', 'xa.b'].filter((word) => wildcard('a.b*').test(word));
  expect(matched).toEqual(['a.b', 'a.b/c']);
});

test('counts lines with and without a last line break', () => {
  expect(['', 'a', 'a\n', 'a\nb', '\n\n'].map(countLines)).toEqual([0, 1, 1, 2, 2]);
  expect([0, 1, 2].map((offset) => lineAt('a\nb', offset))).toEqual([1, 1, 2]);
});
