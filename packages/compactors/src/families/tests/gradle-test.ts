import { jvmFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

/** With `testLogging`, Gradle names each test, but counts them only when one fails. */
export const gradleTest = testReport({
  name: 'gradle-test',
  sign: / PASSED\r?\n\r?\n| tests? completed, /,
  verdict: /^\d+ tests? completed, |^BUILD (?:SUCCESSFUL|FAILED) in /,
  failure: /^[^\s>][^>]*> .* FAILED$|^\d+ tests? completed, \d+ failed/,
  printed: { opens: /^\S.* STANDARD_(?:OUT|ERROR)$/, closes: /^\S/ },
  passed: /^[^\s>][^>]*> .* PASSED$/,
  tally: { line: /^\S.* PASSED$/, least: 3, total: (tests) => `${tests.length} tests passed` },
  frames: [jvmFrames],
});
