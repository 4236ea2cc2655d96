import { nodeFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

export const jest = testReport({
  name: 'jest',
  sign: ['Test Suites: ', '  ● '],
  verdict: /^Test Suites: .*\d total$/,
  failure: /^ ?FAIL .*\.[cm]?[jt]sx?\b|^Test Suites: \d+ failed/,
  details: /^ {2}● (?!Console$)/,
  resumes: /^ ?(?:PASS|FAIL) .*\.[cm]?[jt]sx?\b/,
  printed: { opens: /^ +console\.[a-z]+$/, closes: /^ {2,6}at \S|^ {0,2}\S/ },
  heading: /^ ?PASS .*\.[cm]?[jt]sx?(?: \([\d.]+ m?s\))?$/,
  passed: /^ {2,}○ skipped /,
  passedWithin: /^ {2,}[✓√] /,
  counted: [{ line: /^ {2,}[✓√] /, count: /^Tests: .* (\d+) passed/m }],
  suite: /^ {2,}[^\s●✕×]/,
  noise: /^Snapshots: +0 total$|^Time: {8}[\d.]+ m?s|^Ran all test suites/,
  recap: /^Summary of all failing tests$/,
  hasExcerpts: true,
  frames: [nodeFrames],
});
