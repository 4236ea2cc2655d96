import type { Page } from '../types.ts';
import { matches } from './lines.ts';
import { anyOf, type Span } from './spans.ts';
import type { TestFormat } from './test-format.ts';

/** What a line is to a report. Numbers, so that a million of them fit in a typed array. */
export const Role = {
  other: 0,
  passed: 1,
  heading: 2,
  noise: 3,
  banner: 4,
  printed: 5,
  details: 6,
  verdict: 7,
} as const;

/** One run of a test runner, from the line after the last verdict to its own or the page's end. */
export interface Report extends Span {
  /** The first line that is surely its own. */
  first: number | undefined;
  /** Whether the runner's first line was seen. */
  started: boolean;
  failed: boolean;
  /** Whether the line that opens its failures was seen. */
  failuresOpened: boolean;
  hasPassed: boolean;
  hasVerdict: boolean;
  /** Below a host's cut, the lines may be anything, such as what a failing test printed. */
  hostCut: number | undefined;
}

export interface Reading {
  reports: Report[];
  roles: Uint8Array;
}

/** Makes a function that splits a page at each verdict and gives each line its role. */
export function reportReader(format: TestFormat): (page: Page) => Reading {
  const { start, verdict, failure, details, resumes, printed } = format;
  // Most lines are none of these, and one test says so.
  const structure = anyOf(start, verdict, failure, details, resumes, printed?.opens);

  return (page) => {
    const reports: Report[] = [];
    const roles = new Uint8Array(page.lines.length);
    for (let from = 0; from < page.lines.length; ) {
      const report = readReport(page, from, format, structure, roles);
      // Failures that trail a verdict belong with it: the tests may have printed above it.
      const previous = reports.at(-1);
      const isOwn = report.started || (report.hasVerdict && format.tally);
      if (previous && report.failed && !isOwn) previous.failed = true;
      reports.push(report);
      from = report.to + 1;
    }
    return { reports, roles };
  };
}

function readReport(
  { lines, hostCuts }: Page,
  from: number,
  format: TestFormat,
  structure: RegExp,
  roles: Uint8Array,
): Report {
  const report = emptyReport(from, lines.length - 1);
  let inDetails = false;
  let isPrinting = false;
  // A failing test may print a whole report of its own.
  let nested = 0;

  for (let at = from; at < lines.length; at++) {
    const line = lines[at] ?? '';
    if (hostCuts.size > 0 && hostCuts.has(at)) report.hostCut ??= at;
    if (inDetails && matches(format.start, line)) nested++;
    if (nested > 0) {
      if (matches(format.verdict, line)) nested--;
      roles[at] = Role.printed;
      continue;
    }
    if (isPrinting && lines[at - 1] === '' && matches(format.printed?.closesBelowBlank, line)) {
      isPrinting = false;
      // That blank line is the runner's.
      roles[at - 1] = Role.other;
    }
    isPrinting &&= !matches(format.printed?.closes, line);
    if (isPrinting || inDetails) roles[at] = isPrinting ? Role.printed : Role.details;
    if (isPrinting || line === '') continue;

    if (matches(structure, line)) {
      const isFailure = format.failure.test(line);
      if (isFailure) report.first ??= at;
      report.failed ||= isFailure;
      if (format.verdict.test(line)) {
        roles[at] = Role.verdict;
        report.first ??= at;
        report.to = at;
        report.hasVerdict = true;
        break;
      }
      if (!report.failed && !report.started && format.start?.test(line)) {
        // What looked like results above the start came from another command.
        for (let above = report.first ?? at; above < at; above++) {
          if (roles[above] === Role.passed) roles[above] = Role.other;
        }
        report.first = at;
        report.started = true;
      }
      if (format.details?.test(line)) {
        inDetails = true;
        report.first ??= at;
        report.failuresOpened ||= isFailure;
      } else if (format.resumes?.test(line)) inDetails = false;
      isPrinting = matches(format.printed?.opens, line);
      roles[at] = isPrinting ? Role.printed : inDetails ? Role.details : Role.other;
      if (isPrinting || isFailure) continue;
    }

    if (inDetails) continue;
    const role = roleOf(line, format, report.first !== undefined);
    roles[at] = role;
    if (role === Role.passed || role === Role.heading) report.first ??= at;
    report.hasPassed ||= role === Role.passed;
  }
  return report;
}

function roleOf(line: string, format: TestFormat, hasBegun: boolean): number {
  if (matches(format.heading, line)) return Role.heading;
  if (matches(format.passed, line) || (hasBegun && matches(format.passedWithin, line)))
    return Role.passed;
  if (matches(format.noise, line)) return Role.noise;
  return hasBegun && matches(format.banner, line) ? Role.banner : Role.other;
}

const emptyReport = (from: number, to: number): Report => ({
  from,
  to,
  first: undefined,
  started: false,
  failed: false,
  failuresOpened: false,
  hasPassed: false,
  hasVerdict: false,
  hostCut: undefined,
});
