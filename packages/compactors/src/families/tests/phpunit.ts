import { phpFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

export const phpunit = testReport({
  name: 'phpunit',
  sign: [' by Sebastian Bergmann', ', Assertions: ', '\nOK ('],
  start: /^PHPUnit \d/,
  verdict: /^OK \(\d+ tests?, |^Tests: \d+, Assertions: /,
  failure: /^ ✘ |^(?:FAILURES|ERRORS)!$|^There (?:was|were) \d+ (?:error|failure)|^Summary of non-/,
  details: /^There (?:was|were) \d+ |^Summary of non-successful tests:$/,
  passed: /^[.S]+ +\d+ \/ \d+ \( *\d+%\)$/,
  passedWithin: /^ ✔ /,
  suite: /^[A-Z]/,
  noise: /^Time: [\d:.]+(?: \w+)?, Memory: /,
  banner: /^PHPUnit \d|^Runtime: +PHP |^Configuration: /,
  recap: /^Summary of non-successful tests:$/,
  frames: [phpFrames],
});

/** Also `php artisan test`. */
export const pest = testReport({
  name: 'pest',
  sign: ['\n  Tests:  ', '   PASS  Tests\\'],
  verdict: /^ {2}Tests: +\d+ [a-z]/,
  failure: /^ {3}FAIL(?:ED)? {2}|^ {2}⨯ |^ {2}Tests: .*\d failed/,
  details: /^ {3}FAILED {2}/,
  resumes: /^ {3}(?:FAIL|WARN) {2}/,
  heading: /^ {3}PASS {2}\S+ *$/,
  passed: /^ {2}✓ .* \d+\.\d\ds *$/,
  passedWithin: /^ {2}✓ /,
  counted: [{ line: /^ {2}✓ /, count: /(\d+) passed/ }],
  noise: /^ {2}(?:Duration|Time): +[\d.]+s$/,
  rule: /^ {2}─{9,} *$/,
  frames: [phpFrames],
});
