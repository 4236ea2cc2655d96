import fc from 'fast-check';
import { test } from 'vitest';
import { TARGETS } from './targets.ts';

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 20);

// Each run takes a new seed, which a failure prints.
test.for(TARGETS)(
  '%s: damaged input is read or refused',
  { timeout: (SECONDS + 90) * 1000 },
  async ([name, property]) => {
    const limits = { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: SECONDS * 1000 };
    const details = await fc.check(property(), limits);
    if (details.failed)
      throw new Error(fc.defaultReportMessage(details), { cause: details.errorInstance });
    console.log(`${name}: ${details.numRuns} inputs`);
  },
);
