import { loadConfig } from '@tf/engine/config';
import {
  partTitle,
  type Resent,
  SMALL_MODEL,
  shareable,
  type UsageReport,
  usageReport,
} from '@tf/engine/usage';
import type { MissCause } from '@tf/meter/usage';
import { dollars, percent, plural, tokens } from '@tf/text/numbers';
import type { Thread } from '@tf/transcripts';
import { Command } from 'commander';
import colors from 'picocolors';
import { ADAPTERS, isInstalled } from '../adapters.ts';
import { placeOf } from '../options.ts';
import { fitTable } from '../ui/columns.ts';
import { heading, indented, printJson, printLines, remark, wrap } from '../ui/output.ts';
import { nothingFound, openScope, type ScopeOptions } from './scope.ts';
import { chooseSessions, sessionsText, withProgress, withSessions } from './sessions.ts';

const SHOWN = 3;
const PARTS_SHOWN = 4;

const CAUSES: Record<MissCause, string> = {
  expired: 'pause over 5 minutes',
  idle: 'pause over an hour',
  model: 'model switch',
  shrunk: 'summary or prune',
  changed: 'prefix changed',
};

const KINDS: Record<Resent['kind'], string> = {
  reads: 'files',
  commands: 'shell output',
  mcp: 'MCP results',
  other: 'other results',
};

function lines(report: UsageReport): (string | false)[] {
  const { totals, context, firstRequest, misses, resent, subagents, advice } = report;
  const ofBill = (cost: number) => `${dollars(cost)} (${percent(cost / (totals.totalCost || 1))})`;
  const fact = (title: string, text: string) =>
    wrap(`${title}: ${text}`).replace(title, colors.bold);
  const parts = (firstRequest.latest?.parts ?? [])
    .slice(0, PARTS_SHOWN)
    .map((part) => `${partTitle(part)} ${tokens(Math.round(part.tokens))}`);
  const missed = misses.reduce((sum, { cost }) => sum + cost, 0);
  const causes = misses.map(
    ({ cause, requests, cost }) => `${CAUSES[cause]} ${dollars(cost)} (${requests})`,
  );
  const unpriced = totals.unpricedRequests > 0 ? `, and ${totals.unpricedRequests} unpriced` : '';
  return [
    wrap(
      `${sessionsText(report)}: ${tokens(totals.totalTokens)} tokens in ${plural(totals.requests, 'request')}, ${dollars(totals.totalCost)}${unpriced}.`,
    ),
    '',
    fact(
      'Context per request',
      `median ${tokens(context.median)}, 90th percentile ${tokens(context.p90)}, peak ${tokens(context.peak)}.`,
    ),
    fact(
      'First request',
      `median ${tokens(firstRequest.median)}. Carrying it on cost ${ofBill(firstRequest.cost)}.`,
    ),
    parts.length > 0 &&
      indented(`The latest, ${tokens(firstRequest.latest?.tokens ?? 0)}: ${parts.join(', ')}.`),
    fact('Cache misses', misses.length > 0 ? `${ofBill(missed)} above cached reads.` : 'none.'),
    misses.length > 0 && indented(`${causes.join(', ')}.`),
    fact(
      'Subagents and side calls',
      `${ofBill(subagents.cost)} in ${plural(subagents.requests, 'request')}.`,
    ),
    resent.length > 0 &&
      `\n${fitTable<Resent>(
        [
          {
            title: 'Output re-sent most',
            keeps: 'start',
            cell: ({ kind, name }) => (name ? `${name} (${KINDS[kind]})` : KINDS[kind]),
          },
          { title: 'Calls', spare: 1, cell: ({ calls }) => String(calls) },
          { title: 'Tokens sent', cell: (row) => tokens(row.tokens) },
          { title: 'Cost', cell: ({ cost }) => ofBill(cost) },
        ],
        resent.slice(0, SHOWN),
      )}`,
    heading('What would have saved most'),
    ...advice
      .slice(0, SHOWN)
      .map(({ title, subject, amount, command }, index) =>
        indented(
          `${index + 1}. ${dollars(amount)} ${title}${subject ? ` (${subject})` : ''}${command && `: ${command}`}`,
        ),
      ),
    advice.length === 0 && indented('Nothing that can be priced.'),
    remark('List prices. Parts and savings are estimates, and the savings overlap.'),
  ];
}

/** The hosts that tforge is not installed in, for which a report says what it would have saved. */
export function hostsWithout() {
  const without = ADAPTERS.filter((adapter) => adapter.agent && !isInstalled(adapter, placeOf({})));
  return ({ agent }: Thread) => without.find((one) => one.agent === agent)?.replayProfile;
}

async function run(paths: string[], options: ScopeOptions & { share?: boolean }): Promise<void> {
  const scope = await openScope(paths, options, [SMALL_MODEL]);
  const { log } = scope;
  const config = loadConfig(process.cwd());
  const hostOf = hostsWithout();
  const own = await withProgress((onProgress) =>
    usageReport(log, chooseSessions(scope, options), { config, hostOf, onProgress }),
  );
  const report = options.share ? shareable(own) : own;
  if (options.json) printJson(report);
  else if (report.sessions > 0) printLines(lines(report));
  else console.log(nothingFound(log, options.share ? [] : paths));
}

export const reportCommand = () =>
  withSessions(new Command('report'))
    .description('show where the context went, and the three changes that would save most')
    .option('--share', 'print only sums: no prompt, path, command, project or tool name')
    .action(run);
