import type { Affected, Answer, Callee, Caller } from '@tf/codemap';
import { calleeLines, callerLines, testLines } from './links.ts';
import { tally } from './lists.ts';

interface Links {
  callers: Answer<Caller>;
  callees?: Answer<Callee>;
  tests: Answer<Affected>;
}

/** The callers, callees and tests of something, each list under its total. */
export const neighbourLines = ({ callers, callees, tests }: Links): string[] => [
  `- ${tally(callers, 'caller')}`,
  ...callerLines(callers.results),
  ...(callees ? [`- ${tally(callees, 'callee')}`, ...calleeLines(callees.results)] : []),
  `- ${tally(tests, 'test')}`,
  ...testLines(tests.results),
];
