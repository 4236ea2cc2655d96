import { jvmFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

/** Maven's test runner. The build around it is another family's. */
export const surefire = testReport({
  name: 'surefire',
  sign: ['] Tests run: '],
  start: /^\[INFO\] {2}T E S T S$/,
  verdict: /^\[\w+\] Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/,
  failure: /^\[ERROR\] (?:Tests run: |.* <<< (?:FAILURE|ERROR)!)/,
  heading: /^\[INFO\] Running [\w.$]+$/,
  passed: /^\[(?:INFO|WARNING)\] Tests run: \d+, Failures: 0, Errors: 0, Skipped: \d+, Time /,
  noise: /^\[INFO\](?: | {2}T E S T S| -{9,}| Results:)?$/,
  frames: [jvmFrames],
});
