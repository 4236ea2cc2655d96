import type { Page, Selection } from '../types.ts';
import { ALARM } from './lines.ts';
import { type Report, Role } from './read-reports.ts';
import { runsOf, type Span } from './spans.ts';

/** Less than this may be what the agent added to see a value, and stays. */
const CHATTER = { lines: 60, characters: 3000 };
const PLAIN_WORD = /^(?:run|test|check|lint|build|type-?check|exec|--run|-q|\.\/\.\.\.)$/;

/** A command that picks tests or sets options may be after what they print. */
const runsWholeSuite = ({ pipelines }: Page): boolean =>
  pipelines.every(
    ({ source: { program, args }, isSized }) =>
      program === 'cd' || (!isSized && args.every((arg) => PLAIN_WORD.test(arg))),
  );

/** Of the logs that a whole passing suite wrote, keeps each distinct line of trouble. */
export function cutChatter(page: Page, selection: Selection, roles: Uint8Array, report: Report) {
  const { lines } = page;
  if (report.first === undefined || report.to - report.first < CHATTER.lines) return;
  if (!runsWholeSuite(page)) return;
  // Below the last result come summaries, such as coverage or the slowest tests.
  let to = report.to - 1;
  while (to > report.first && (roles[to] === Role.other || roles[to] === Role.details)) to--;

  const isLog = (at: number) => roles[at] !== Role.details && selection.isOpen(at);
  const span = { from: report.first, to };
  const logs = runsOf(span, isLog).flatMap((run) => lines.slice(run.from, run.to + 1));
  const size = logs.reduce((sum, line) => sum + line.length, 0);
  if (logs.length < CHATTER.lines || size < CHATTER.characters) return;

  const seen = new Set<string>();
  const isNews = (line: string) => ALARM.test(line) && seen.size < seen.add(line).size;
  const gaps = runsOf(span, (at) => isLog(at) && !isNews(lines[at] ?? ''));
  // One marker says what went. It stands in the longest gap, where it is sure to fit.
  const length = (gap: Span) => gap.to - gap.from;
  const longest = gaps.reduce((best, gap) => (length(gap) > length(best) ? gap : best), {
    from: 0,
    to: -1,
  });
  selection.cut(longest.from, longest.to, 'printed by passing tests');
  for (const gap of gaps) selection.drop(gap.from, gap.to);
}
