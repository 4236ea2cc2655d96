import { ledgerSince } from '@tf/engine/ledger';
import { type Gain, gainOf, type Saving } from '@tf/engine/usage';
import { addDays } from '@tf/meter/usage';
import { dollars, percent, plural, tokens, whole } from '@tf/text/numbers';
import { Command, Option } from 'commander';
import colors from 'picocolors';
import { sparkline } from '../ui/charts.ts';
import { type Column, fitTable } from '../ui/columns.ts';
import { invocation } from '../ui/invocation.ts';
import { printJson, printLines, remark, screenWidth, wrap } from '../ui/output.ts';
import { openScope, positiveNumber, type ScopeOptions, withDates } from './scope.ts';

const DAYS_SHOWN = 14;

const FIGURES: Column<Saving>[] = [
  { title: 'Times', spare: 2, cell: ({ events }) => whole(events) },
  { title: 'Tokens cut', spare: 1, cell: ({ cutTokens }) => tokens(cutTokens) },
  { title: 'Not sent', cell: (row) => tokens(row.tokens) },
  { title: 'Net saving', cell: ({ cost }) => dollars(cost) },
];

/** Days on which nothing was done are part of the line. */
function trend({ daily, totals }: Gain): string {
  const byDay = new Map(
    daily.map((day) => [day.date, totals.cost === 0 ? day.cutTokens : day.cost]),
  );
  const [first = '', last = ''] = [daily[0]?.date, daily.at(-1)?.date];
  const values: number[] = [];
  for (let day = first; day <= last; day = addDays(day, 1)) values.push(byDay.get(day) ?? 0);
  const width = Math.max(8, screenWidth(100) - first.length - last.length - 4);
  return `  ${first} ${colors.cyan(sparkline(values, width))} ${last}`;
}

async function run(options: ScopeOptions): Promise<void> {
  // A cut made before the first day still saves on it, so no filter applies until the end.
  const { log, calendar } = await openScope([], options);
  const since = options.last
    ? calendar.startOfLast('daily', options.last, Date.now())
    : options.since;
  const gain = gainOf(ledgerSince(0), log.bills, calendar, { since, until: options.until });
  if (options.json) return printJson(gain);
  const { totals, daily, mechanisms, fetchedBack, unpricedEvents } = gain;
  if (daily.length === 0)
    return console.log(
      wrap(
        `tforge has done nothing in that time. \`${invocation()} replay\` shows what it would save.`,
      ),
    );
  const verb = totals.cost < 0 ? 'cost' : 'saved';
  printLines([
    wrap(
      `tforge ${verb} about ${dollars(Math.abs(totals.cost))} net: ${percent(Math.abs(totals.share))} of what its sessions would have cost.`,
    ),
    trend(gain),
    '',
    fitTable<Gain['mechanisms'][0]>(
      [{ title: 'Mechanism', keeps: 'start', cell: ({ name }) => name }, ...FIGURES],
      mechanisms,
    ),
    '',
    fitTable<Gain['daily'][0]>(
      [{ title: 'Date', keeps: 'start', cell: ({ date }) => date }, ...FIGURES],
      options.all || options.last ? daily : daily.slice(-DAYS_SHOWN),
    ),
    '',
    wrap(
      `Cut text was fetched back ${plural(fetchedBack.fetches, 'time')} for ${plural(fetchedBack.cuts, 'cut')} (${percent(fetchedBack.rate)}).`,
    ),
    unpricedEvents > 0 &&
      remark(
        `${plural(unpricedEvents, 'event')} had no priced requests to go by, and count as no saving.`,
      ),
    remark(
      'An estimate at list prices, net of cache rewrites, added rules and memory, extra requests and what was fetched back.',
    ),
  ]);
}

export const gainCommand = () =>
  withDates(new Command('gain'))
    .description('show what tforge saved, net, by day and mechanism')
    .addOption(
      new Option('--last <n>', 'only the last n days').argParser(positiveNumber).conflicts('since'),
    )
    .option('--all', 'list every day')
    .action(run);
