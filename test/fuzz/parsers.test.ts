import fc from 'fast-check';
import { test } from 'vitest';
import { TARGETS } from './targets.ts';

test.each(TARGETS)('%s: damaged input is read or refused', (_, property) =>
  fc.assert(property(), { seed: 1, numRuns: 100 }),
);
