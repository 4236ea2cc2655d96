import { testReport } from '../../shared/test-report.ts';

export const xctest = testReport({
  name: 'xctest',
  sign: ["Test Suite '", "Test Case '"],
  // Every suite ends with counts. Those below this line are the whole run's.
  verdict: /^Test Suite '(?:All|Selected) tests' (?:passed|failed) at /,
  failure: /^Test (?:Case|Suite) '[^']+' failed |^\S+:\d+: error: /,
  resumes: /^Test Suite /,
  heading: /^Test Case '[^']+' started/,
  passed: /^Test Case '[^']+' passed \(/,
  noise: /^Test Suite '[^']+' (?:started|passed) at |^Build complete! /,
  findPassed(lines, { from, to }) {
    const counts = [];
    for (let at = from + 1; at < to; at++) {
      const isSuiteCount =
        lines[at - 1]?.includes("' passed at ") && /^\s+Executed \d/.test(lines[at] ?? '');
      if (isSuiteCount) counts.push({ from: at, to: at });
    }
    return counts;
  },
  brief: (line) => line.replace(/ at \d{4}-[\d :.-]+$| in [\d.]+ \([\d.]+\) seconds$/, ''),
});

/** Its lines start with a symbol that depends on the system. */
export const swiftTesting = testReport({
  name: 'swift-testing',
  sign: [' Test run with ', ' Test run started.'],
  start: /^\S{1,2} +Test run started\.$/,
  verdict: /^\S{1,2} +Test run with \d+ tests? /,
  failure: /^\S{1,2} +(?:Test|Suite) .* (?:recorded an issue|failed after [\d.]+ seconds)/,
  passed: /^\S{1,2} +(?:Test|Suite) .* (?:started|passed after [\d.]+ seconds)\.$/,
  noise: /^\S{1,2} +(?:Testing Library Version|Target Platform): |^Build complete! /,
});
