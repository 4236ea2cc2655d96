import {
  addDays,
  type Bill,
  type Bills,
  byBlock,
  byPeriod,
  Calendar,
  type Dimension,
  type Group,
  HOUR,
  MINUTE,
  openLimits,
  paceOf,
  sumOf,
  type UsageLog,
} from '@tf/meter/usage';
import { DAYS, PERIOD } from './period.ts';
import { latestOf, query } from './query.ts';
import { slotsOf } from './slots.ts';
import { currentUsage, figuresOf } from './usage.ts';

const HOURS = 48;
const WINDOWS = 6;
const SPANS = [1, 7, DAYS];

const figuresIn = ({ totals }: Group) => figuresOf(totals);

function hoursUpTo(bills: Bills, end: number) {
  const start = end - HOURS * HOUR;
  const slots = slotsOf(bills, HOURS, (at) => Math.floor((at - start) / HOUR));
  return slots.map((slot, hour) => ({ at: start + hour * HOUR, ...slot }));
}

function daysFrom(bills: Bills, since: string, calendar: Calendar) {
  const dates = Array.from({ length: DAYS }, (_, index) => addDays(since, index));
  const indexes = new Map(dates.map((date, index) => [date, index]));
  const slots = slotsOf(bills, DAYS, (at) => indexes.get(calendar.dayOf(at)) ?? -1);
  return slots.map((slot, index) => ({ date: addDays(since, index), ...slot }));
}

function windowsIn(bills: Bills, { limits }: UsageLog, now: number) {
  return byBlock(bills, bills, { limits })
    .slice(-WINDOWS)
    .reverse()
    .map((block) => ({
      agent: block.agent,
      start: block.start,
      end: block.end,
      usedPercent: block.limit?.usedPercent,
      pace: paceOf(block, now),
      ...figuresIn(block.group),
    }));
}

/** The bills of some days, and the ends of all history, from one pass: each pass prices them anew. */
function sift(all: Bills, from: string, to: string, calendar: Calendar) {
  const bills: Bill[] = [];
  const days = new Set<string>();
  all.forEach((bill) => {
    const day = calendar.dayOf(bill.at);
    days.add(day);
    if (day >= from && day <= to) bills.push(bill);
  });
  const inOrder = [...days].sort();
  return { bills, firstDay: inOrder[0], lastDay: inOrder.at(-1) };
}

function overviewOf(log: UsageLog, now: number, until?: string) {
  const calendar = new Calendar();
  const today = calendar.dayOf(now);
  const last = until ?? today;
  const since = addDays(last, 1 - DAYS);
  // The days before are there to compare with.
  const { bills, firstDay, lastDay } = sift(log.bills, addDays(since, -DAYS), last, calendar);
  const allDays = byPeriod(bills, 'daily', calendar);
  const between = (from: string, to: string) =>
    sumOf(allDays.filter(({ key }) => key >= from && key <= to));
  const month = between(since, last);
  const split = (dimension: Dimension) =>
    month.split(dimension).map((group) => ({
      name: group.key,
      isUnpriced: group.totals.unpricedRequests > 0,
      ...figuresIn(group),
    }));
  const dayEnd = new Date(`${addDays(last, 1)}T00:00`).getTime();
  const end = last === today ? new Date(now).setMinutes(0, 0, 0) + HOUR : dayEnd;
  return {
    today,
    until: last,
    firstDay,
    lastDay,
    limits: openLimits(log.limits, now),
    spans: SPANS.map((days) => ({
      days,
      ...figuresIn(between(addDays(last, 1 - days), last)),
      costBefore: between(addDays(last, 1 - 2 * days), addDays(last, -days)).totals.cost,
    })),
    days: daysFrom(bills, since, calendar),
    hours: hoursUpTo(bills, end),
    windows: windowsIn(bills, log, now),
    models: split('model'),
    agents: split('agent'),
    warnings: log.warnings,
  };
}

const latest = latestOf<ReturnType<typeof overviewOf>>();

export const overview = query(PERIOD, async ({ until }, context) => {
  const { log, stamp } = await currentUsage(context);
  const now = Date.now();
  const key = [stamp, until, Math.floor(now / MINUTE)].join();
  return latest(key, async () => overviewOf(log, now, until));
});
