import { nodeFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

export const jest = testReport({
  name: 'jest',
  hint: /Test Suites: | {2}● /,
  verdict: /^Test Suites: .*\d total$/,
  failure: /^ ?FAIL .*\.[cm]?[jt]sx?\b|^Test Suites: \d+ failed/,
  details: /^ {2}● (?!Console$)/,
  printed: /^ +console\.[a-z]+$/,
  file: /^ ?(?:PASS|FAIL) .*\.[cm]?[jt]sx?\b/,
  passed: /^ ?PASS .*\.[cm]?[jt]sx?(?: \([\d.]+ m?s\))?$/,
  passedInFile: /^ {2,}[✓√] /,
  frames: nodeFrames,
});
