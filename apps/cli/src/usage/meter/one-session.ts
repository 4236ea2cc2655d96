import { partTitle, type RankedResult, type SessionDetail, sessionDetail } from '@tf/engine/usage';
import { bySession, type Calendar, findSession } from '@tf/meter/usage';
import { dollars, plural, tokens } from '@tf/text/numbers';
import colors from 'picocolors';
import { curve } from '../../ui/charts.ts';
import { type Column, fitTable } from '../../ui/columns.ts';
import { printCsv } from '../../ui/csv.ts';
import { heading, indented, printJson, printLines, remark, screenWidth } from '../../ui/output.ts';
import type { Scope } from '../scope.ts';
import type { MeterOptions } from './options.ts';
import { costText, unpricedModels, unpricedRemark } from './sheet.ts';

const RESULTS_SHOWN = 10;
const PARTS_SHOWN = 5;
const CURVE_HEIGHT = 6;
const AXIS_WIDTH = 8;

const RESULT_COLUMNS: Column<RankedResult>[] = [
  {
    title: 'Request',
    spare: 1,
    cell: ({ request, isSubagent }) => `${isSubagent ? 'sub ' : ''}${request}`,
  },
  { title: 'Tool', keeps: 'start', cell: ({ tool }) => tool },
  { title: 'Of', keeps: 'end', cell: ({ subject }) => subject },
  { title: 'Tokens', cell: (result) => tokens(result.tokens) },
  { title: 'Sent', cell: ({ sends }) => `${sends}x` },
  { title: 'Cost', cell: ({ cost }) => dollars(cost) },
];

function contextSection({ curve: points }: SessionDetail, calendar: Calendar): string[] {
  const contexts = points.map(({ context }) => context);
  const peak = contexts.reduce((most, context) => Math.max(most, context), 0);
  const lines = curve(contexts, screenWidth(100) - AXIS_WIDTH - 2, CURVE_HEIGHT);
  const axis = (line: number) => (line === 0 ? tokens(peak) : line === CURVE_HEIGHT - 1 ? '0' : '');
  const misses = points.flatMap(({ miss }) => miss ?? []);
  const missed = dollars(misses.reduce((sum, { cost }) => sum + cost, 0));
  const [first, last] = [points[0], points.at(-1)].map((point) => calendar.timeOf(point?.at ?? 0));
  return [
    heading('Context per request'),
    ...lines.map(
      (line, index) => `${axis(index).padStart(AXIS_WIDTH)} ${colors.cyan(line.trimEnd())}`,
    ),
    indented(
      `${plural(points.length, 'request')} from ${first} to ${last}. ${misses.length} missed the cache, for ${missed}.`,
    ),
  ];
}

export async function printSession(
  { log, bills, calendar }: Scope,
  id: string,
  options: MeterOptions,
): Promise<void> {
  const sessions = bySession(bills);
  const session = findSession(sessions, id === 'last' ? (sessions.at(-1)?.key ?? id) : id);
  const detail = await sessionDetail(log, bills, session);
  if (options.json) return printJson(detail);
  if (options.csv) {
    const rows = detail.curve.map(({ at, miss, ...point }) => ({
      ...point,
      time: new Date(at).toISOString(),
      miss: miss?.cause,
    }));
    return printCsv(['time', 'context', 'cached', 'output', 'cost', 'miss'], rows);
  }
  const { totals } = session;
  const { results, firstRequest } = detail;
  const shares = session.split('subagent').map((part) => `${part.key} ${costText(part.totals)}`);
  const parts = firstRequest
    .slice(0, PARTS_SHOWN)
    .map((part) => `${partTitle(part)} ${tokens(Math.round(part.tokens))}`);
  const unpriced = unpricedRemark(unpricedModels(session));
  printLines([
    heading(`Session ${session.key}`).trimStart(),
    indented(`${detail.projectPath}, ${detail.modelsUsed.join(', ')}`),
    indented(
      `${tokens(totals.tokens)} tokens in ${plural(totals.requests, 'request')}: ${shares.join(', ')}.`,
    ),
    parts.length > 0 && indented(`The first request carried: ${parts.join(', ')}.`),
    ...contextSection(detail, calendar),
    heading('Tool results, by what they cost while they stayed in context'),
    results.length > 0
      ? fitTable(RESULT_COLUMNS, options.all ? results : results.slice(0, RESULTS_SHOWN))
      : indented('None, or the transcript has been deleted.'),
    '',
    unpriced && remark(unpriced),
    remark('Sizes of results and parts are estimates. --all lists every result.'),
  ]);
}
