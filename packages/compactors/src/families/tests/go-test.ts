import { goFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

/** Each package has a verdict of its own, and nothing adds them up. */
export const goTest = testReport({
  name: 'go-test',
  sign: ['ok  \t', 'FAIL\t', '--- FAIL: ', '=== RUN '],
  verdict: /^(?:ok {2}|FAIL)\t\S+[\t ]/,
  failure: /^ *--- FAIL: |^FAIL\t|^panic: /,
  heading: /^=== (?:RUN|PAUSE|CONT|NAME) /,
  passed: /^ *--- PASS: /,
  noise: /^PASS$|^\? {3}\t\S+\t\[no test files\]$/,
  tally: {
    line: /^ok {2}\t\S+\t(?:\(cached\)|[\d.]+s)$/,
    least: 3,
    total: (packages) => `${packages.length} packages ok`,
  },
  frames: [goFrames],
});
