import { nodeFrames, tapFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

/** The spec reporter: the default in a terminal, and everywhere from Node 23. */
export const nodeTest = testReport({
  name: 'node-test',
  sign: ['ℹ duration_ms ', '✖ failing tests:'],
  verdict: /^ℹ tests \d+$/,
  failure: /^ *✖ .*\dms\)$|^✖ failing tests:$|^ℹ (?:fail|cancelled) [1-9]/,
  details: /^✖ failing tests:$/,
  resumes: /^> \S+@/,
  heading: /^ *▶ /,
  passed: /^ *(?:✔ .*\.\d+ms\)|﹣ .*\dms\) # SKIP)$/,
  noise: /^ℹ (?:suites \d+|(?:cancelled|skipped|todo) 0|duration_ms [\d.]+)$/,
  recap: /^✖ failing tests:$|^test at \S+$/,
  frames: [nodeFrames],
});

/** TAP, which older versions write to a pipe, as tape does. A test's own output starts with `#`. */
export const tap = testReport({
  name: 'tap',
  sign: ['TAP version 1', '\n# duration_ms '],
  start: /^TAP version \d+$/,
  verdict: /^# tests \d+$/,
  failure: /^ *not ok \d|^# (?:fail|cancelled) +[1-9]|^Bail out!/,
  details: /^ *not ok \d/,
  resumes: /^(?: {4})*(?:# Subtest: |ok \d+ |1\.\.\d+$)|^# /,
  heading: /^ *# Subtest: /,
  passed: /^ *ok \d+ (?!.*# TODO)/,
  noise:
    /^TAP version |^ *1\.\.\d+$|^ {2,}(?:---|\.\.\.|duration_ms: [\d.]+|type: '\w+')$|^# (?:suites \d+|(?:cancelled|skipped|todo) 0|duration_ms [\d.]+)$/,
  frames: [tapFrames],
});
