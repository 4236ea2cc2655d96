import { nodeFrames } from '../../shared/frames.ts';
import { testReport } from '../../shared/test-report.ts';

export const playwright = testReport({
  name: 'playwright',
  sign: /^Running \d+ tests? using |:\d+:\d+ › /m,
  start: /^Running \d+ tests? using \d+ worker/,
  verdict: /^ {2}\d+ (?:passed \([\d.]+m?[smh]\)|failed|flaky|interrupted)$/,
  failure: /^ {2}(?:[✘x] +\d+ |\d+\) .* › |\d+ (?:failed|flaky|interrupted)$)/,
  details: /^ {2}\d+\) .* › /,
  resumes: /^\[\d+\/\d+\] /,
  heading: /^\[\d+\/\d+\] .* › /,
  passed: /^ {2}(?:✓|ok|-) +\d+ (?!.*\(retry #).* › |^[·°]+$/,
  banner: /^Running \d+ tests? using /,
  rule: /^ +\S.* ─{3,}$/,
  hasExcerpts: true,
  frames: [nodeFrames],
});
