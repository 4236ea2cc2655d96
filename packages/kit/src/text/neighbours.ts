import type { Affected, Answer, Callee, Caller } from '@tf/codemap';
import { plural } from '@tf/text';
import { calleeLines, callerLines } from './links.ts';
import { tally } from './lists.ts';
import { testLines } from './tests.ts';

const MAX_TEST_FILES = 4;

interface Links {
  callers: Answer<Caller>;
  callees?: Answer<Callee>;
  tests: Answer<Affected>;
}

/** The callers, callees and tests of something, each list under its total and at most this long. */
export function neighbourLines({ callers, callees, tests }: Links, most: number): string[] {
  const first = <Item>(all: Answer<Item>) => ({ ...all, results: all.results.slice(0, most) });
  const files = testLines(tests.results);
  const nearest = files.slice(0, Math.min(most, MAX_TEST_FILES));
  const spread = nearest.length < files.length ? ` in ${files.length} files, the nearest:` : '';
  return [
    `- ${tally(first(callers), 'caller')}`,
    ...callerLines(first(callers).results),
    ...(callees
      ? [`- ${tally(first(callees), 'callee')}`, ...calleeLines(first(callees).results)]
      : []),
    `- ${plural(tests.total, 'test')}${spread}`,
    ...nearest,
  ];
}
