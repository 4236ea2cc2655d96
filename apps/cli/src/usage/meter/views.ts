import {
  billsWhere,
  byDimension,
  byPeriod,
  bySession,
  DIMENSIONS,
  type Dimension,
  Group,
  PERIOD_FIELDS,
  type Period,
  periodJson,
  rowJson,
  select,
  sessionJson,
} from '@tf/meter/usage';
import type { Scope } from '../scope.ts';
import { blockSheet } from './blocks.ts';
import { inOrder, type MeterOptions, rowLimit } from './options.ts';
import type { Sheet } from './sheet.ts';

type View = (scope: Scope, options: MeterOptions) => Sheet;

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** ccusage's `--instances`: each project's own rows. */
function byProjectJson(period: Period, groups: readonly Group[]) {
  const projects = new Map<string, object[]>();
  for (const group of groups) {
    for (const part of group.split('project')) {
      const row = { ...periodJson(period, new Group(group.key).merge(part)), project: part.key };
      projects.set(part.key, [...(projects.get(part.key) ?? []), row]);
    }
  }
  return Object.fromEntries(projects);
}

const periodView =
  (period: Period): View =>
  ({ bills, calendar }, options) => {
    const since = options.last ? calendar.startOfLast(period, options.last, Date.now()) : undefined;
    const groups = inOrder(byPeriod(select(bills, { since }, calendar), period, calendar), options);
    const field = PERIOD_FIELDS[period];
    return {
      groups,
      labels: [{ title: capital(field), field, text: ({ key }) => key }],
      json: () => ({
        [period]: groups.map((group) => periodJson(period, group, options.by)),
        ...(options.instances && { projects: byProjectJson(period, groups) }),
      }),
    };
  };

const sessionView: View = ({ bills, calendar }, options) => {
  const groups = inOrder(bySession(bills).slice(-(options.last ?? 0)), options);
  return {
    groups,
    limit: rowLimit(options),
    labels: [
      {
        title: 'Session',
        field: 'sessionId',
        text: ({ key }) => key,
        // Codex's ids start with the time, so their first eight characters are often shared.
        shown: ({ key }) => key.slice(0, 13),
      },
      {
        title: 'Project',
        field: 'project',
        keeps: 'end',
        text: (group) => group.split('project')[0]?.key ?? '',
      },
      { title: 'Agent', field: 'agent', spare: 9, text: (group) => group.names('agent').join(' ') },
      {
        title: 'Last active',
        field: 'lastActivity',
        spare: 1,
        text: ({ totals }) => new Date(totals.lastAt).toISOString(),
        shown: ({ totals }) => calendar.timeOf(totals.lastAt),
      },
    ],
    json() {
      const sessions = groups.map((group) => sessionJson(group, options.by));
      // ccusage has used both names.
      return { sessions, session: sessions };
    },
  };
};

const dimensionView =
  (dimension: Dimension): View =>
  ({ bills }, { last, order, by }) => {
    const recent = last
      ? new Set(
          bySession(bills)
            .slice(-last)
            .map(({ key }) => key),
        )
      : undefined;
    const chosen = billsWhere(bills, ({ origin }) => recent?.has(origin.sessionId) ?? true);
    const dearest = byDimension(chosen, dimension);
    const groups = order === 'asc' ? dearest.toReversed() : dearest;
    const keeps = dimension === 'project' ? 'end' : 'start';
    return {
      groups,
      labels: [{ title: capital(dimension), field: dimension, keeps, text: ({ key }) => key }],
      json: () => ({
        [`${dimension}s`]: groups.map((group) => ({
          ...rowJson(group, by),
          [dimension]: group.key,
        })),
      }),
    };
  };

export const VIEWS = new Map<string, View>([
  ['daily', periodView('daily')],
  ['weekly', periodView('weekly')],
  ['monthly', periodView('monthly')],
  ['session', sessionView],
  ['blocks', blockSheet],
  ...DIMENSIONS.map((dimension): [string, View] => [dimension, dimensionView(dimension)]),
]);
