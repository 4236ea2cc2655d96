import {
  type Block,
  blockJson,
  byBlock,
  DAY,
  type Group,
  type Limit,
  openLimits,
  paceOf,
} from '@tf/meter/usage';
import { dollars, duration, percent, tokens } from '@tf/text/numbers';
import { remark, wrap } from '../../ui/output.ts';
import type { Scope } from '../scope.ts';
import { inOrder, type MeterOptions, rowLimit } from './options.ts';
import type { Sheet } from './sheet.ts';

const RECENT = 3 * DAY;
const NEAR_LIMIT = 0.8;

function limitStatus(block: Block, now: number, limit: number) {
  const projectedUsage = paceOf(block, now)?.projectedTokens;
  if (!limit || projectedUsage === undefined) return undefined;
  const share = projectedUsage / limit;
  const status = share > 1 ? 'exceeds' : share > NEAR_LIMIT ? 'warning' : 'ok';
  return { limit, projectedUsage, percentUsed: share * 100, status };
}

function paceNote(block: Block, now: number, tokenLimit: number): string[] {
  const pace = paceOf(block, now);
  if (!pace) return [];
  const reset = `${block.limit ? '' : 'about '}${duration(block.end - now)}`;
  const status = limitStatus(block, now, tokenLimit);
  const against = status ? `, ${percent(status.percentUsed / 100)} of ${tokens(tokenLimit)}` : '';
  const text =
    `${block.agent} resets in ${reset}${block.limit ? '' : ' (estimate)'}. ` +
    `Burning ${tokens(Math.round(pace.tokensPerMinute))} tokens a minute and ${dollars(pace.costPerHour)} an hour, ` +
    `which would end at ${dollars(pace.projectedCost)} and ${tokens(pace.projectedTokens)} tokens${against}.`;
  return [wrap(text)];
}

function limitNote({ agent, minutes, usedPercent, resetsAt }: Limit, now: number): string {
  const name = minutes === 7 * 24 * 60 ? 'weekly' : `${Math.round(minutes / 60)}-hour`;
  const reset = duration(resetsAt - now);
  return wrap(
    `${agent} last reported ${Math.round(usedPercent)}% of its ${name} limit used. It resets in ${reset}.`,
  );
}

export function blockSheet({ log, bills, calendar }: Scope, options: MeterOptions): Sheet {
  const now = Date.now();
  const all = byBlock(log.bills, bills, { hours: options.sessionLength, limits: log.limits });
  const since = options.active ? now : options.recent ? now - RECENT : 0;
  const blocks = inOrder(all.filter(({ end }) => end > since).slice(-(options.last ?? 0)), options);
  const tokenLimit =
    options.tokenLimit === 'max'
      ? all.reduce(
          (most, { end, group }) => (end > now ? most : Math.max(most, group.totals.tokens)),
          0,
        )
      : (options.tokenLimit ?? 0);
  const open = openLimits(log.limits, now).filter(
    ({ agent }) => agent === (options.agent ?? agent),
  );
  const byGroup = new Map(blocks.map((block) => [block.group, block]));
  const of = (group: Group) => byGroup.get(group) as Block;

  return {
    groups: blocks.map(({ group }) => group),
    limit: rowLimit(options),
    labels: [
      {
        title: 'Start',
        field: 'startTime',
        text: ({ key }) => key,
        shown: (group) => `${calendar.timeOf(of(group).start)}${of(group).limit ? '' : '~'}`,
      },
      { title: 'Agent', field: 'agent', spare: 1, text: (group) => of(group).agent },
      {
        title: 'Window',
        field: 'window',
        spare: 6,
        text: (group) => (of(group).limit ? 'exact' : 'estimate'),
        shown(group) {
          const { limit } = of(group);
          return limit ? `${Math.round(limit.usedPercent)}% used` : 'estimate';
        },
      },
    ],
    notes: [
      ...blocks.flatMap((block) => paceNote(block, now, tokenLimit)),
      ...open.map((limit) => limitNote(limit, now)),
      ...(blocks.some(({ limit }) => !limit)
        ? [remark('~ is an estimate. `tforge statusline --setup` records the exact windows.')]
        : []),
    ],
    json: () => ({
      blocks: blocks.map((block) => ({
        ...blockJson(block, now, options.by),
        tokenLimitStatus: limitStatus(block, now, tokenLimit),
      })),
      limits: open,
    }),
  };
}
