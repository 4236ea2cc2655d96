import { resolve } from 'node:path';
import { type Agent, projectSlug } from '@tf/transcripts/charges';
import { type Bill, type Bills, billsWhere } from './bills.ts';
import type { Calendar, Period } from './calendar.ts';
import { type Dimension, entry, Group, sumOf } from './totals.ts';

export interface Filter {
  /** Days as `YYYY-MM-DD`. Both are included. */
  since?: string;
  until?: string;
  agent?: Agent;
  /** A project's name, the end of it, or its folder. */
  project?: string;
  /** A part of a model's id. */
  model?: string;
}

/** A project of exactly that name if there is one, else all whose names end that way. */
function projectsNamed(bills: Bills, wanted: string): Set<string> {
  const all = new Set<string>();
  bills.forEach(({ origin }) => void all.add(origin.project));
  const isPath = /^\.\.?$|[\\/]/.test(wanted);
  const slug = projectSlug(wanted).toLowerCase();
  const tests = [
    (name: string) => name === wanted || (isPath && name === projectSlug(resolve(wanted))),
    (name: string) => `-${projectSlug(name).toLowerCase()}`.endsWith(`-${slug}`),
  ];
  return new Set(tests.map((test) => [...all].filter(test)).find(({ length }) => length > 0));
}

export function select(bills: Bills, filter: Filter, calendar: Calendar): Bills {
  const { since, until, agent, project, model } = filter;
  if (since && until && since > until)
    throw new Error(`--since ${since} is after --until ${until}.`);
  const projects = project === undefined ? undefined : projectsNamed(bills, project);
  const tests = [
    since && (({ at }: Bill) => calendar.dayOf(at) >= since),
    until && (({ at }: Bill) => calendar.dayOf(at) <= until),
    agent && (({ origin }: Bill) => origin.agent === agent),
    projects && (({ origin }: Bill) => projects.has(origin.project)),
    model && (({ origin }: Bill) => origin.model.toLowerCase().includes(model.toLowerCase())),
  ];
  return tests.reduce((kept, test) => (test ? billsWhere(kept, test) : kept), bills);
}

export function groupBy(bills: Bills, keyOf: (bill: Bill) => string): Group[] {
  const groups = new Map<string, Group>();
  let last: Group | undefined;
  bills.forEach((bill) => {
    const key = keyOf(bill);
    if (last?.key !== key) last = entry(groups, key, () => new Group(key));
    last.add(bill);
  });
  return [...groups.values()];
}

/** Oldest first. */
export function byPeriod(bills: Bills, period: Period, calendar: Calendar): Group[] {
  const periods = new Map<string, Group>();
  for (const day of groupBy(bills, ({ at }) => calendar.dayOf(at))) {
    const key = calendar.periodOf(period, day.key);
    if (period === 'daily') periods.set(key, day);
    else entry(periods, key, () => new Group(key)).merge(day);
  }
  return [...periods.values()].sort((a, b) => (a.key < b.key ? -1 : 1));
}

/** Each session with its subagents, by when it was last active, oldest first. */
export const bySession = (bills: Bills): Group[] =>
  groupBy(bills, ({ origin }) => origin.sessionId).sort(
    (a, b) => a.totals.lastAt - b.totals.lastAt,
  );

/** The dearest first. */
export const byDimension = (bills: Bills, dimension: Dimension): Group[] =>
  sumOf(groupBy(bills, () => '')).split(dimension);

/** The one session whose id is, or starts with, some text. */
export function findSession(sessions: readonly Group[], id: string): Group {
  const exact = sessions.find(({ key }) => key === id);
  const [first, second] = exact ? [exact] : sessions.filter(({ key }) => key.startsWith(id));
  if (!first)
    throw new Error(`No session starts with "${id}". \`tforge meter session\` lists them.`);
  if (second)
    throw new Error(`"${id}" starts both ${first.key} and ${second.key}. Give more of it.`);
  return first;
}
