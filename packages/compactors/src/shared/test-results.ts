import { asksForMore } from '../keepers/verbose.ts';
import type { Page, Selection } from '../types.ts';
import { ALARM, isBlank, matches } from './lines.ts';
import { type Reading, type Report, Role } from './read-reports.ts';
import { indentOf, runsOf, type Span } from './spans.ts';
import type { TestFormat } from './test-format.ts';

/** Noise may follow a verdict, with at most this many other lines before each piece. */
const TRAILER_GAP = 8;
const FEW_RESULTS = 4;

/** Removes what a verdict makes needless: the tests that passed, their headings, and noise. */
export function dropResults(
  page: Page,
  selection: Selection,
  format: TestFormat,
  { reports, roles }: Reading,
): void {
  const { lines } = page;
  const goes = new Uint8Array(lines.length);
  const keepsNames = asksForMore(page);
  reports.forEach((report, nth) => {
    if (!report.hasVerdict) {
      if (nth > 0) markTrailer(roles, goes, report);
      return;
    }
    // What `tail` left of a report may begin in the middle of what a failing test printed.
    const isAdrift =
      format.start && format.details && !report.started && report.failed && !report.failuresOpened;
    if (isAdrift) return;
    const span = { from: report.from, to: (report.failed && report.hostCut) || report.to };
    const keepsBanner = (report.failed || Boolean(page.exitCode)) && !report.hasPassed;
    for (let at = span.from; at < span.to; at++) {
      if (roles[at] === Role.noise || (roles[at] === Role.banner && !keepsBanner)) goes[at] = 1;
    }
    if (keepsNames || (report.failed && report.hostCut === 0)) return;
    if (report.failed && !report.started && !format.findPassed && hasFewResults(roles, span))
      return;
    for (const { from, to } of format.findPassed?.(lines, report) ?? []) {
      roles.fill(Role.passed, from, to + 1);
    }
    for (const kind of format.counted ?? []) settleCounted(page, roles, report, kind);
    markPassed(lines, format, roles, goes, span);
    if (!report.failed && matches(format.tally?.line, lines[report.to])) goes[report.to] = 1;
  });

  const isGap = (at: number) =>
    goes[at] === 1 || (roles[at] === Role.other && isBlank(lines[at] ?? ''));
  for (const gap of runsOf({ from: 0, to: lines.length - 1 }, isGap)) {
    let first = gap.from;
    while (first <= gap.to && !goes[first]) first++;
    if (first <= gap.to) dropGap(lines, selection, format, gap);
  }
}

function settleCounted(
  { lines, pipelines }: Page,
  roles: Uint8Array,
  { from, to, failed }: Report,
  { line, count }: NonNullable<TestFormat['counted']>[number],
): void {
  // A runner keeps to one mark, which tells its own lines from those with another.
  const byMark = new Map<string | undefined, number[]>();
  for (let at = from; at < to; at++) {
    const isFree = roles[at] === Role.passed || roles[at] === Role.other;
    if (!isFree || !matches(line, lines[at])) continue;
    const mark = lines[at]?.[indentOf(lines[at])];
    if (!byMark.get(mark)?.push(at)) byMark.set(mark, [at]);
  }
  const total = Number(count.exec(lines.slice(to, to + 3).join('\n'))?.[1] ?? 0);
  const mayBePart = !failed && pipelines.some(({ isSized }) => isSized);
  for (const found of byMark.values()) {
    if (mayBePart && found.length < total) continue;
    for (const at of found) roles[at] = found.length === total ? Role.passed : Role.other;
  }
}

const isResult = (role: number | undefined) => role === Role.passed || role === Role.heading;

/** So few may be what a failing test printed, below a heading that `tail` took away. */
function hasFewResults(roles: Uint8Array, { from, to }: Span): boolean {
  let count = 0;
  for (let at = from; at < to && count < FEW_RESULTS; at++) if (isResult(roles[at])) count++;
  return count < FEW_RESULTS;
}

function markTrailer(roles: Uint8Array, goes: Uint8Array, { from, to }: Report): void {
  for (let at = from, last = from; at <= to && at - last <= TRAILER_GAP; at++) {
    if (roles[at] !== Role.noise) continue;
    goes[at] = 1;
    last = at;
  }
}

/** Works upwards, since a heading's fate depends on the lines below it. */
function markPassed(
  lines: readonly string[],
  format: TestFormat,
  roles: Uint8Array,
  goes: Uint8Array,
  { from, to }: Span,
): void {
  // Headings indented less than this stand above a line that stays.
  let neededBelow = 0;
  let isAboveKept = false;
  let seeksHeading = false;
  for (let at = to - 1; at >= from; at--) {
    const line = lines[at] ?? '';
    if (line === '') continue;
    if (roles[at] === Role.other && isSuite(lines, format, roles, at)) roles[at] = Role.heading;
    if (roles[at] === Role.passed) {
      goes[at] = 1;
      isAboveKept = false;
    } else if (roles[at] === Role.heading) {
      if (isAboveKept || (neededBelow > 0 && indentOf(line) < neededBelow))
        neededBelow = indentOf(line);
      else goes[at] = 1;
      isAboveKept = seeksHeading = false;
    } else if (roles[at] === Role.details || matches(format.resumes, line)) {
      neededBelow = 0;
      isAboveKept = seeksHeading = false;
    } else if (!goes[at] && !isBlank(line)) {
      isAboveKept = true;
      // Where results are not indented, a failure belongs to the nearest heading.
      const isFailure = !format.suite && matches(format.failure, line);
      if (isFailure || !seeksHeading) neededBelow = indentOf(line) + Number(isFailure);
      seeksHeading ||= isFailure;
    }
  }
}

function isSuite(lines: readonly string[], { suite }: TestFormat, roles: Uint8Array, at: number) {
  if (!isResult(roles[at + 1]) || !matches(suite, lines[at])) return false;
  const indent = indentOf(lines[at]);
  const above = lines[at - 1] ?? '';
  const isSetOff =
    isBlank(above) ||
    isResult(roles[at - 1]) ||
    (matches(suite, above) && indentOf(above) < indent);
  const step = indentOf(lines[at + 1]) - indent;
  return isSetOff && (step === 1 || step === 2) && !ALARM.test(lines[at] ?? '');
}

/** A gap that holds counts says their total, or leaves them where they are. */
function dropGap(lines: readonly string[], selection: Selection, format: TestFormat, gap: Span) {
  const { tally } = format;
  const counts: number[] = [];
  for (let at = gap.from; tally && at <= gap.to; at++) {
    if (lines[at] && matches(tally.line, lines[at])) counts.push(at);
  }
  if (tally && counts.length >= tally.least) {
    selection.cut(gap.from, gap.to, tally.total(counts.map((at) => lines[at] ?? '')));
    return;
  }
  let from = gap.from;
  for (const at of [...counts, gap.to + 1]) {
    selection.drop(from, at - 1);
    from = at + 1;
  }
}
