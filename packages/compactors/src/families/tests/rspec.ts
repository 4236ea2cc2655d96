import { rubyFrames } from '../../shared/frames.ts';
import { ALARM, endOfRun, isBlank } from '../../shared/lines.ts';
import { indentOf, runsOf, type Span } from '../../shared/spans.ts';
import { testReport } from '../../shared/test-report.ts';

const RESULTS_END = /^(?:Pending: \(|Failures:$|Finished in )/;

/**
 * In the documentation format, a passing example is any indented text. So a group is known to have
 * passed only if the examples add up to the verdict's count, which shows that none is printed text.
 */
function passingGroups(lines: readonly string[], report: Span): Span[] {
  let to = report.from;
  while (to < report.to && !RESULTS_END.test(lines[to + 1] ?? '')) to++;
  const isExample = (line: string, at: number, group: string[]) =>
    indentOf(line) > 0 && indentOf(group[at + 1]) <= indentOf(line);

  let examples = 0;
  const passing = runsOf({ from: report.from, to }, (at) => !isBlank(lines[at] ?? '')).filter(
    (span) => {
      const group = lines.slice(span.from, span.to + 1);
      examples += group.filter(isExample).length;
      const [title = '', ...rest] = group;
      const isQuiet = (line: string) => indentOf(line) > 0 && !line.includes('(FAILED - ');
      return rest.length > 0 && rest.every(isQuiet) && !ALARM.test(title);
    },
  );
  return examples === Number.parseInt(lines[report.to] ?? '', 10) ? passing : [];
}

/** The verdict counts pending examples, which by their own account do not affect it. */
function pendingSection(lines: readonly string[], { from, to }: Span): Span[] {
  return runsOf({ from, to }, (at) => lines[at]?.startsWith('Pending: (') === true).map(
    (title) => ({
      from: title.from,
      to: endOfRun(lines, title.to, (line) => indentOf(line) !== 0),
    }),
  );
}

export const rspec = testReport({
  name: 'rspec',
  sign: ['(files took '],
  verdict: /^\d+ examples?, \d+ failures?\b/,
  failure: /^Failures:$|^An error occurred |^\d+ examples?, (?:[1-9]|.* occurred outside)/,
  details: /^Failures:$|^Pending: \(|^An error occurred /,
  resumes: /^Finished in /,
  passed: /^\.[.*]{9,}$/,
  noise: /^Finished in .*\(files took /,
  frames: [rubyFrames],
  findPassed: (lines, report) => [
    ...passingGroups(lines, report),
    ...pendingSection(lines, report),
  ],
});
