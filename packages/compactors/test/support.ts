import { expect } from 'vitest';
import type { Choice } from '../src/compact.ts';
import { brokenPromises, readFixtures } from '../src/conformance/index.ts';
import { compact, type Run } from '../src/index.ts';

export const fixtures = readFixtures(new URL('fixtures/', import.meta.url));

export function fixture(name: string): Run {
  const found = fixtures.find((one) => one.name === name);
  if (!found) throw new Error(`There is no fixture ${name}.`);
  return found.run;
}

export const numbered = (count: number, line: (n: number) => string): string =>
  Array.from({ length: count }, (_, at) => `${line(at + 1)}\n`).join('');

export const logLines = (count: number): string =>
  numbered(count, (n) => `worker handled request ${n} from the queue`);

export const unknownRun = (output: string): Run => ({ command: './job', exitCode: 0, output });

/** What the agent ends up reading, once the result has been held to the promises. */
export function shown(run: Run, choice?: Choice): string {
  const result = compact(run, choice);
  expect(brokenPromises(run, result)).toEqual([]);
  return result?.text ?? run.output;
}
