import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import rsync from '../../../examples/tforge-compactor-rsync/index.js';
import { checkCompactor, readFixtures } from '../src/conformance/index.ts';

it('the example package conforms', () => {
  const folder = new URL('../../../examples/tforge-compactor-rsync/fixtures/', import.meta.url);
  expect(checkCompactor(rsync, readFixtures(folder))).toEqual([]);
});

it.each(['index.js', 'check.js'])('the manual quotes its %s as it is', (file) => {
  const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8');
  expect(read('docs/contributing.md')).toContain(read(`examples/tforge-compactor-rsync/${file}`));
});
