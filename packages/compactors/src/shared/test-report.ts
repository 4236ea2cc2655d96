import type { Compactor, Page, Selection } from '../types.ts';
import { cutLibraryFrames, type FrameFormat } from './frames.ts';
import { HOST_CUT, isBlank, matches } from './lines.ts';

/** A test runner's report, told as patterns for single lines. Lines that match none are kept. */
export interface TestFormat {
  name: string;
  /** Found somewhere in the text of any such report, even a part of one. */
  hint: RegExp;
  /** The first line, if the runner has one. `tail` may have removed it. */
  start?: RegExp;
  /** The counts. Only a report that gets this far is cut: in a hung run, progress is the clue. */
  verdict: RegExp;
  /** Any line that shows a failure. The exit code cannot be relied on after a pipe. */
  failure: RegExp;
  /** Opens a section of failures or warnings, which lasts until the verdict or `file`. */
  details: RegExp;
  /** Opens text that a test printed, which lasts until a blank line. */
  printed?: RegExp;
  /** The heading of a test file. */
  file?: RegExp;
  /** Says only that something passed. */
  passed: RegExp;
  /** The same, but common enough in other output to count only below a `file`. */
  passedInFile?: RegExp;
  /** Versions and paths, which matter only when something failed. */
  banner?: RegExp;
  frames?: FrameFormat;
}

interface Report {
  from: number;
  /** Whether the first line was seen. */
  started: boolean;
  failed: boolean;
  verdict: number | undefined;
  passed: number[];
  banner: number[];
  details: number[];
}

export function testReport(format: TestFormat): Compactor {
  return {
    name: format.name,
    select(page, selection) {
      if (!format.hint.test(page.text)) return;
      const reports = readReports(page.lines, format);
      for (const report of reports) cutNoise(page, selection, format, report);

      // Hosts may put stderr after stdout, so a failure's details can lie anywhere below its start.
      const failing = reports.find((report) => report.failed);
      if (failing) protectFailure(page, selection, format, failing.from);
      for (const { details, verdict } of reports) {
        for (const at of details) selection.protect(at, at);
        if (verdict !== undefined) selection.protect(verdict, verdict);
      }
    },
  };
}

function cutNoise(page: Page, selection: Selection, format: TestFormat, report: Report): void {
  // Without its first line, a report may begin in the middle of what a failing test printed.
  const adrift = format.start && !report.started && report.failed && report.details.length === 0;
  if (report.verdict === undefined || adrift) return;
  report.passed.forEach((at, nth) => {
    // Without its heading, what a file printed would seem to come from the file above.
    const headsKeptLines =
      report.passed[nth + 1] !== at + 1 &&
      matches(format.file, page.lines[at]) &&
      page.lines[at + 1]?.startsWith('  ');
    if (!headsKeptLines) selection.cut(at, at, 'passing tests');
  });
  if (report.failed || page.exitCode) return;
  for (const at of report.banner) selection.cut(at, at, 'banner');
}

function protectFailure({ lines }: Page, selection: Selection, format: TestFormat, from: number) {
  if (format.frames) cutLibraryFrames(lines, selection, format.frames, from, lines.length - 1);
  selection.protect(from, lines.length - 1);
}

function readReports(lines: readonly string[], format: TestFormat): Report[] {
  const reports: Report[] = [];
  for (let from = 0; from < lines.length; ) {
    const report = readReport(lines, format, from);
    // Failures that trail a verdict belong with it: the tests may have printed above it.
    const previous = reports.at(-1);
    if (previous && report.failed && !report.started) previous.failed = true;
    reports.push(report);
    from = (report.verdict ?? lines.length) + 1;
  }
  return reports;
}

function readReport(lines: readonly string[], format: TestFormat, from: number): Report {
  let report = emptyReport(from, false);
  let section: 'results' | 'file' | 'details' | 'unknown' = 'results';
  let printing = false;
  // A failing test may print a whole report of its own.
  let nested = 0;

  for (let at = from; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (printing || isBlank(line)) {
      printing &&= !isBlank(line);
      continue;
    }
    report.failed ||= matches(format.failure, line);

    if (matches(format.start, line)) {
      if (section === 'details') nested++;
      else if (!report.failed) report = emptyReport(at, true);
    } else if (matches(format.verdict, line) && nested-- === 0) {
      return { ...report, verdict: at };
    } else if (matches(format.details, line)) section = 'details';
    else if (matches(format.file, line) && !(format.start && section === 'details'))
      section = 'file';
    else if (section !== 'details' && matches(HOST_CUT, line)) section = 'unknown';

    if (section === 'details') report.details.push(at);
    else if (section === 'unknown') continue;
    else if (matches(format.printed, line)) printing = true;
    else if (matches(format.passed, line)) report.passed.push(at);
    else if (section === 'file' && matches(format.passedInFile, line)) report.passed.push(at);
    else if (report.started && matches(format.banner, line)) report.banner.push(at);
  }
  return report;
}

function emptyReport(from: number, started: boolean): Report {
  return { from, started, failed: false, verdict: undefined, passed: [], banner: [], details: [] };
}
