import { Worker } from 'node:worker_threads';
import fc from 'fast-check';
import { test } from 'vitest';
import { TARGETS } from './targets.ts';

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 20);
const STUCK_MS = (SECONDS + 60) * 1000;

/** No timer of this thread can interrupt a parser that never returns. */
function watchdog(name) {
  const source = `setTimeout(() => {
    require('node:fs').writeSync(2, '${name} is stuck on an input\\n');
    process.kill(process.pid, 'SIGKILL');
  }, ${STUCK_MS})`;
  return new Worker(source, { eval: true });
}

// Each run takes a new seed, which a failure prints.
test.for(TARGETS)(
  '%s: damaged input is read or refused',
  { timeout: STUCK_MS },
  async ([name, property]) => {
    const limits = { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: SECONDS * 1000 };
    const watching = watchdog(name);
    const details = await fc.check(property(), limits).finally(() => watching.terminate());
    if (details.failed)
      throw new Error(fc.defaultReportMessage(details), { cause: details.errorInstance });
    console.log(`${name}: ${details.numRuns} inputs`);
  },
);
