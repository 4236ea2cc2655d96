import type { Page } from '../types.ts';
import { isBlank, matches } from './lines.ts';
import type { TestFormat } from './test-format.ts';

/** One run of a test runner. The numbers are indexes of lines. */
export interface Report {
  from: number;
  /** Whether its first line was seen. */
  started: boolean;
  failed: boolean;
  /** Whether the line that opens its failures was seen. */
  failuresOpened: boolean;
  verdict: number | undefined;
  passed: number[];
  banner: number[];
  details: number[];
}

/** Splits a page at each verdict. The last report may have none. */
export function readReports(page: Page, format: TestFormat): Report[] {
  const { start, verdict, failure, details, printed, file, passed, passedInFile, banner } = format;
  // Most lines are none of these, and one test says so.
  const known = anyOf([
    passed,
    passedInFile,
    start,
    verdict,
    failure,
    details,
    printed,
    file,
    banner,
  ]);

  const reports: Report[] = [];
  for (let from = 0; from < page.lines.length; ) {
    const report = readReport(page, from, format, known);
    // Failures that trail a verdict belong with it: the tests may have printed above it.
    const previous = reports.at(-1);
    if (previous && report.failed && !report.started) previous.failed = true;
    reports.push(report);
    from = (report.verdict ?? page.lines.length) + 1;
  }
  return reports;
}

function readReport(
  { lines, hostCuts }: Page,
  from: number,
  format: TestFormat,
  known: RegExp,
): Report {
  let report = emptyReport(from, false);
  // After a host's cut, the lines may be anything, such as what a failing test printed.
  let section: 'results' | 'file' | 'details' | 'unknown' = 'results';
  let printing = false;
  // A failing test may print a whole report of its own.
  let nested = 0;

  for (let at = from; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (section === 'details') report.details.push(at);
    else if (hostCuts.has(at)) section = 'unknown';
    if (printing) printing = !isBlank(line);
    if (printing || !matches(known, line)) continue;
    report.failed ||= format.failure.test(line);

    if (format.start?.test(line)) {
      if (section === 'details') nested++;
      else if (!report.failed) report = emptyReport(at, true);
    } else if (format.verdict.test(line) && nested-- === 0) {
      return { ...report, verdict: at };
    } else if (format.details.test(line)) {
      section = 'details';
      report.failuresOpened ||= format.failure.test(line);
    } else if (format.file?.test(line) && !(format.start && section === 'details')) {
      section = 'file';
    }

    if (section === 'details' || section === 'unknown') continue;
    if (format.printed?.test(line)) printing = true;
    else if (format.passed.test(line)) report.passed.push(at);
    else if (section === 'file' && format.passedInFile?.test(line)) report.passed.push(at);
    else if (report.started && format.banner?.test(line)) report.banner.push(at);
  }
  return report;
}

function emptyReport(from: number, started: boolean): Report {
  return {
    from,
    started,
    failed: false,
    failuresOpened: false,
    verdict: undefined,
    passed: [],
    banner: [],
    details: [],
  };
}

function anyOf(patterns: (RegExp | undefined)[]): RegExp {
  return new RegExp(`^(?:${patterns.flatMap((pattern) => pattern?.source ?? []).join('|')})`);
}
