import { type Comparison, PART_NAMES, type Part, type Replay, savingOf } from '@tf/engine';
import { dollars, percent, plural, tokens } from '@tf/text/numbers';
import colors from 'picocolors';
import type { Report } from '../replay-files.ts';
import { heading } from './output.ts';
import { table } from './table.ts';

const BAR_WIDTH = 40;
const NAME_WIDTH = 26;

/** How `after` differs from `before`, such as −12.5%. */
export function change(before: number, after: number): string {
  if (before === 0) return 'n/a';
  if (after === before) return '0.0%';
  return `${after > before ? '+' : '−'}${percent(Math.abs(after / before - 1))}`;
}

const billChange = ({ baseline, tforge }: Comparison): string => change(baseline.cost, tforge.cost);

export function spendSection({ baseline, sessions, recorded }: Replay): string[] {
  const rows = (Object.entries(recorded.tokensByPart) as [Part, number][])
    .sort(([, a], [, b]) => b - a)
    .map(([part, count]) => {
      const share = count / baseline.tokens;
      const bar = colors.cyan('█'.repeat(Math.round(share * BAR_WIDTH)));
      return [PART_NAMES[part], percent(share).padStart(6), bar];
    });
  const totals = `${plural(sessions.length, 'session')} sent ${tokens(baseline.tokens)} tokens in ${plural(baseline.requests, 'request')}.`;
  return [heading('Where the tokens went'), `  ${totals}`, table([], rows, 3)];
}

/** Hosts allow different things, so one figure for several would hide how each fares. */
function agentTable({ agents }: Replay): string[] {
  const rows = Object.entries(agents).map(([agent, one]) => [
    agent,
    dollars(one.baseline.cost),
    billChange(one),
    String(one.extraRequests),
  ]);
  return rows.length > 1 ? [table(['Agent', 'bill', 'change', 'extra requests'], rows), ''] : [];
}

export function savingSection(report: Replay): string[] {
  const { baseline, tforge, atCurrentPrices: current } = report;
  const row = (name: string, key: keyof typeof baseline, show: (value: number) => string) => [
    name,
    show(baseline[key]),
    show(tforge[key]),
    change(baseline[key], tforge[key]),
  ];
  const bill =
    baseline.cost > 0 ? row('Bill at list prices', 'cost', dollars) : ['Bill', 'unpriced', '', ''];
  const totals = [bill, row('Tokens sent', 'tokens', tokens), row('Requests', 'requests', String)];
  const mechanisms = report.mechanisms.map(({ name, cost, tokens: count, requests }) => [
    name,
    baseline.cost > 0 ? dollars(cost) : 'n/a',
    tokens(count),
    String(0 - requests),
  ]);
  const priced = baseline.cost > 0;
  return [
    heading('What tforge would have saved'),
    table(['', 'recorded', 'with tforge', 'change'], totals),
    '',
    ...agentTable(report),
    table(['Mechanism', 'net saving', 'tokens', 'extra requests'], mechanisms),
    '',
    table(
      ['The bill, counted other ways', 'change'],
      [
        ['Median session', priced ? change(1, 1 - report.medianSaving) : 'n/a'],
        [`At the prices of ${current.model}`, billChange(current)],
        [
          'If a quarter of pruned results are read again',
          change(baseline.cost, report.pessimistic.cost),
        ],
      ],
    ),
  ];
}

export function alternativeSection(report: Replay): string[] {
  const { baseline, tforge, extraRequests, alternatives } = report;
  if (alternatives.length === 0) return [];
  const priced = report.sessions.filter((session) => session.baseline.cost > 0);
  const leastSaving = priced.map(savingOf).sort((a, b) => a - b)[0] ?? 0;
  const rows = [{ name: 'tforge', ...tforge, extraRequests, leastSaving }, ...alternatives].map(
    (one) => [
      one.name,
      change(baseline.cost, one.cost),
      change(baseline.tokens, one.tokens),
      String(one.extraRequests),
      change(1, 1 - one.leastSaving),
    ],
  );
  return [
    heading('Other ways to cut it, counted alike'),
    table(['Method', 'bill', 'tokens', 'extra', 'worst session'], rows),
    colors.dim('  A summary drops what you said, and replay cannot see what that costs.'),
  ];
}

export function sessionSection({ sessions }: Replay, limit: number): string[] {
  const worst = sessions.toSorted((a, b) => savingOf(a) - savingOf(b))[0];
  const shown = sessions.filter((session, index) => index < limit || session === worst);
  const rows = shown.map((session) => [
    session.id.slice(0, 8),
    session.project.slice(-NAME_WIDTH),
    session.baseline.cost > 0 ? dollars(session.baseline.cost) : 'unpriced',
    billChange(session),
    String(session.prunes),
    String(session.extraRequests),
  ]);
  const title =
    shown.length < sessions.length
      ? 'The dearest sessions, and the one that fares worst'
      : 'Sessions';
  return [heading(title), table(['id', 'project', 'bill', 'change', 'prunes', 'extra'], rows, 2)];
}

export function caveats({ recorded, read, alreadyActive, note }: Report): string[] {
  const [failed] = read.unreadableFiles;
  const remarks = [
    ...Object.entries(recorded.unpriced).map(
      ([model, count]) =>
        `${model} is unpriced, so no bill includes its ${plural(count, 'request')}.`,
    ),
    read.skippedLines > 0 && `Skipped ${plural(read.skippedLines, 'torn or unknown line')}.`,
    read.unknownFiles.length > 0 &&
      `Left out ${plural(read.unknownFiles.length, 'file')} in an unknown format.`,
    failed &&
      `Could not read ${plural(read.unreadableFiles.length, 'file')}, such as ${failed.file}: ${failed.cause}`,
    alreadyActive > 0 &&
      `${plural(alreadyActive, 'conversation')} already ran with tforge: no saving is counted there.`,
    note,
  ];
  return ['', ...remarks.flatMap((remark) => (remark ? [colors.dim(remark)] : []))];
}
