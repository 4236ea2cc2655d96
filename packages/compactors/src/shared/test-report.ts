import type { Compactor, Page, Selection } from '../types.ts';
import { cutLibraryFrames } from './frames.ts';
import { matches } from './lines.ts';
import { type Report, readReports } from './read-reports.ts';
import type { TestFormat } from './test-format.ts';

/** Makes the compactor for a test runner: what passed is cut, and what failed is protected. */
export function testReport(format: TestFormat): Compactor {
  return {
    name: format.name,
    select(page, selection) {
      if (!format.hint.test(page.text)) return;
      const reports = readReports(page, format);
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
  // What `tail` left of a report may begin in the middle of what a failing test printed.
  const adrift = format.start && !report.started && report.failed && !report.failuresOpened;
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
