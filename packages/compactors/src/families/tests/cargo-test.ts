import { rustFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

export const cargoTest = testReport({
  name: 'cargo-test',
  hint: /test result: |running \d+ test/,
  start: /^running \d+ tests?$/,
  verdict: /^test result: (?:ok|FAILED)\. /,
  failure: /^test \S+ \.\.\. FAILED$|^test result: FAILED|^failures:$/,
  details: /^(?:failures|successes):$/,
  passed: /^test .* \.\.\. ok$/,
  frames: rustFrames,
});
