import type { Compactor, Page, Selection } from '../types.ts';
import { dropLauncher } from './launchers.ts';
import { type Reading, Role, reportReader } from './read-reports.ts';
import { protectOpen, runsOf } from './spans.ts';
import { cutChatter } from './test-chatter.ts';
import { cutRecap, trimFailures } from './test-failures.ts';
import type { TestFormat } from './test-format.ts';
import { dropResults } from './test-results.ts';

const MAX_VERDICT = 300;
/** More failing reports than this are more than a host shows, however they are trimmed. */
const MAX_TRIMMED = 500;

/** Makes the compactor for a test runner: what passed is cut, and what failed is protected. */
export function testReport(format: TestFormat): Compactor {
  // Joining the patterns takes time, which a process that never sees this runner is spared.
  let read: ReturnType<typeof reportReader> | undefined;
  return {
    name: format.name,
    sign: format.sign,
    select(page, selection) {
      read ??= reportReader(format);
      const reading = read(page);
      dropResults(page, selection, format, reading);
      if (reading.reports.some(({ failed }) => failed))
        keepFailures(page, selection, format, reading);
      else if (reading.reports[0]?.hasVerdict && !page.exitCode)
        trimSuccess(page, selection, reading);
      keepVerdicts(page, selection, format, reading);
    },
  };
}

function trimSuccess(page: Page, selection: Selection, { reports, roles }: Reading): void {
  dropLauncher(page.lines, selection);
  for (const report of reports) if (report.hasVerdict) cutChatter(page, selection, roles, report);
}

function keepFailures(page: Page, selection: Selection, format: TestFormat, reading: Reading) {
  const { lines } = page;
  const { roles } = reading;
  const failing = reading.reports.filter(({ failed }) => failed);
  if (format.recap) cutRecap(lines, selection, format.recap);
  const mayTellOfFailure = (at: number) => roles[at] !== Role.printed && roles[at] !== Role.passed;
  for (const report of failing.slice(0, MAX_TRIMMED)) {
    for (const span of runsOf(report, mayTellOfFailure))
      trimFailures(lines, selection, format, span);
  }
  for (const report of failing) {
    // Whatever another family took for its own in here, a test may have printed.
    const own = { from: report.first ?? report.from, to: report.hasVerdict ? report.to : -1 };
    for (const { from, to } of runsOf(own, (at) => roles[at] !== Role.noise))
      selection.protect(from, to);
  }
  // Hosts may put stderr after stdout, so what a failing test printed can lie anywhere around it.
  const [first] = failing;
  protectOpen(selection, (first?.started ? first.first : first?.from) ?? 0, lines.length - 1);
}

function keepVerdicts(page: Page, selection: Selection, format: TestFormat, reading: Reading) {
  const { reports, roles } = reading;
  for (const report of reports) {
    const isOwn = (at: number) =>
      roles[at] === Role.details || (report.failed && roles[at] === Role.printed);
    for (const { from, to } of runsOf(report, isOwn)) selection.protect(from, to);
    if (!report.hasVerdict) continue;
    const { to, failed } = report;
    // Only the marker for the lines dropped above tells the reader that there is more to fetch.
    const isMarked = roles[to - 1] !== Role.details && !selection.isOpen(to - 1);
    if (format.brief && isMarked && !failed) shortenVerdict(page, selection, format.brief, to);
    selection.protect(to, to);
  }
}

function shortenVerdict(
  { lines }: Page,
  selection: Selection,
  brief: (line: string) => string,
  verdict: number,
) {
  for (const at of [verdict, verdict + 1]) {
    const line = lines[at] ?? '';
    const text = line.length < MAX_VERDICT ? brief(line) : line;
    if (text !== line) selection.rewrite(at, at, [text]);
  }
}
