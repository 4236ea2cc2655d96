import type { Agent, Limit } from '@tf/transcripts/charges';
import type { Bills } from './bills.ts';
import { HOUR, MINUTE } from './calendar.ts';
import { distinctLimits } from './limits.ts';
import { entry, Group } from './totals.ts';

/** One window of an agent's subscription. */
export interface Block {
  agent: Agent;
  start: number;
  end: number;
  /** What the host reported of this window. Without it, the start and end are estimates. */
  limit?: Limit;
  group: Group;
}

export interface BlockOptions {
  hours?: number;
  limits?: readonly Limit[];
}

/** An estimated window opens on the hour before its first request, and yields to a known one. */
function windowsOf(agent: Agent, times: Float64Array, length: number, known: Limit[]): Block[] {
  const blocks: Block[] = [];
  let next = 0;
  for (const at of times) {
    const lastEnd = blocks.at(-1)?.end ?? 0;
    if (at < lastEnd) continue;
    while ((known[next]?.resetsAt ?? Number.POSITIVE_INFINITY) <= at) next++;
    const limit = known[next];
    const knownStart = limit ? limit.resetsAt - length : Number.POSITIVE_INFINITY;
    const isKnown = knownStart <= at;
    const start = Math.max(lastEnd, isKnown ? knownStart : Math.floor(at / HOUR) * HOUR);
    const end = isKnown ? knownStart + length : Math.min(start + length, knownStart);
    const group = new Group(new Date(start).toISOString());
    blocks.push({ agent, start, end, limit: isKnown ? limit : undefined, group });
  }
  return blocks;
}

function blockAt(blocks: readonly Block[], at: number): Block | undefined {
  let [low, high] = [0, blocks.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((blocks[middle] as Block).end <= at) low = middle + 1;
    else high = middle;
  }
  return blocks[low];
}

/**
 * The windows that hold some of `bills`, oldest first. They are laid over `all`, since a limit is
 * the account's and a filter does not move it.
 */
export function byBlock(all: Bills, bills: Bills, options: BlockOptions = {}): Block[] {
  const { hours = 5, limits = [] } = options;
  const times = new Map<Agent, number[]>();
  all.forEach(({ origin, at }) => void entry(times, origin.agent, () => []).push(at));
  const exact = distinctLimits(limits).filter(({ minutes }) => minutes === hours * 60);
  const windows = new Map(
    [...times].map(([agent, list]) => {
      const known = exact.filter((limit) => limit.agent === agent);
      return [agent, windowsOf(agent, Float64Array.from(list).sort(), hours * HOUR, known)];
    }),
  );
  bills.forEach((bill) => {
    blockAt(windows.get(bill.origin.agent) ?? [], bill.at)?.group.add(bill);
  });
  return [...windows.values()]
    .flat()
    .filter(({ group }) => group.totals.requests > 0)
    .sort((a, b) => a.start - b.start);
}

export interface Pace {
  remainingMinutes: number;
  tokensPerMinute: number;
  costPerHour: number;
  /** Where the block ends up if the pace holds. */
  projectedTokens: number;
  projectedCost: number;
}

/** The burn rate of a block that is still open. */
export function paceOf({ start, end, group }: Block, now: number): Pace | undefined {
  if (now < start || now >= end) return undefined;
  const { tokens, cost, firstAt, lastAt } = group.totals;
  // A burst of a few seconds says little about five hours.
  const minutes = Math.max(1, (lastAt - firstAt) / MINUTE);
  const remaining = (end - now) / MINUTE;
  return {
    remainingMinutes: Math.round(remaining),
    tokensPerMinute: tokens / minutes,
    costPerHour: (cost / minutes) * 60,
    projectedTokens: Math.round(tokens * (1 + remaining / minutes)),
    projectedCost: cost * (1 + remaining / minutes),
  };
}
