import { expect, it } from 'vitest';
import rsync from '../../../examples/tforge-compactor-rsync/index.js';
import { checkCompactor, readFixtures } from '../src/conformance/index.ts';

it('the example package conforms', () => {
  const folder = new URL('../../../examples/tforge-compactor-rsync/fixtures/', import.meta.url);
  expect(checkCompactor(rsync, readFixtures(folder))).toEqual([]);
});
