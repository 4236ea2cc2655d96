import { expect, it } from 'vitest';
import { checkFixture } from '../src/conformance/index.ts';
import { fixtures } from './support.ts';

it.each(fixtures)('$name keeps its facts and the promises', (fixture) => {
  expect(checkFixture(fixture)).toEqual([]);
});
