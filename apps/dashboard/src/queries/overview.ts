import { ledgerSince } from '@tf/engine/ledger';
import { gainOf } from '@tf/engine/usage';
import {
  addDays,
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
  select,
  sumOf,
  type UsageLog,
} from '@tf/meter/usage';
import * as z from 'zod/mini';
import { latestOf, query } from './query.ts';
import { slotsOf } from './slots.ts';
import { currentUsage, figuresOf, ledgerStamp } from './usage.ts';

const DAYS = 30;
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

function windowsIn({ bills, limits }: UsageLog, shown: Bills, now: number) {
  return byBlock(bills, shown, { limits })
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

function overviewOf(log: UsageLog, now: number, until?: string) {
  const calendar = new Calendar();
  const today = calendar.dayOf(now);
  const last = until ?? today;
  const since = addDays(last, 1 - DAYS);
  const allDays = byPeriod(log.bills, 'daily', calendar);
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
  const upToLast = until ? select(log.bills, { until }, calendar) : log.bills;
  return {
    today,
    until: last,
    firstDay: allDays[0]?.key,
    lastDay: allDays.at(-1)?.key,
    limits: openLimits(log.limits, now),
    spans: SPANS.map((days) => ({
      days,
      ...figuresIn(between(addDays(last, 1 - days), last)),
      costBefore: between(addDays(last, 1 - 2 * days), addDays(last, -days)).totals.cost,
    })),
    days: daysFrom(log.bills, since, calendar),
    hours: hoursUpTo(log.bills, end),
    windows: windowsIn(log, upToLast, now),
    models: split('model'),
    agents: split('agent'),
    gain: gainOf(ledgerSince(0), log.bills, calendar, { since, until: last }),
    warnings: log.warnings,
  };
}

const latest = latestOf<ReturnType<typeof overviewOf>>();

export const overview = query({ until: z.optional(z.iso.date()) }, async ({ until }, context) => {
  const { log, stamp } = await currentUsage(context);
  const now = Date.now();
  const key = [stamp, ledgerStamp(), until, Math.floor(now / MINUTE)].join();
  return latest(key, async () => overviewOf(log, now, until));
});
