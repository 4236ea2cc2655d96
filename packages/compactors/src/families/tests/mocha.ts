import { nodeFrames } from '../../shared/frames.ts';
import { runsOf, type Span } from '../../shared/spans.ts';
import { testReport } from '../../shared/test-report.ts';

const PENDING = /^ {4,}- /;

/** A pending test looks like an item of any list, so their number has to match the count. */
function pendingTests(lines: readonly string[], { from, to }: Span): Span[] {
  const found = runsOf({ from, to }, (at) => PENDING.test(lines[at] ?? ''));
  const count = found.reduce((sum, run) => sum + run.to - run.from + 1, 0);
  return lines[to + 1] === `  ${count} pending` ? found : [];
}

export const mocha = testReport({
  name: 'mocha',
  sign: [' passing ('],
  verdict: /^ {2}\d+ passing \(\d+m?[smh]\)$/,
  failure: /^ {2}\d+ failing$|^ {2,}\d+\) \S/,
  details: /^ {2}\d+ failing$/,
  resumes: /^> \S+@/,
  passed: /^ {4,}[✔✓√] /,
  suite: /^ {2,}\S/,
  findPassed: pendingTests,
  frames: [nodeFrames],
});
