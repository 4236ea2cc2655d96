import { nodeFrames } from '../../shared/frames.ts';
import { runsOf, type Span } from '../../shared/spans.ts';
import { testReport } from '../../shared/test-report.ts';

/** These look like the items of any list, so their number has to match the report's own count. */
const COUNTED: [line: RegExp, count: string, belowVerdict: number][] = [
  [/^ {2,}[✔✓√] /, 'passing', 0],
  [/^ {2,}- /, 'pending', 1],
];

function countedTests(lines: readonly string[], report: Span): Span[] {
  return COUNTED.flatMap(([line, what, below]) => {
    const found = runsOf(report, (at) => line.test(lines[at] ?? ''));
    const count = found.reduce((sum, run) => sum + run.to - run.from + 1, 0);
    return lines[report.to + below]?.startsWith(`  ${count} ${what}`) ? found : [];
  });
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
  findPassed: countedTests,
  frames: [nodeFrames],
});
