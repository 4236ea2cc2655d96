import {
  type Bill,
  billOf,
  carryRate,
  freshRate,
  hasShrunk,
  inputTokens,
  missOf,
  type PriceList,
} from '@tf/meter/usage';
import { quote } from '@tf/shell';
import type { IdlePart } from './idle-parts.ts';
import { sumBy } from './ranking.ts';

/** A change, and what it would have saved by itself. The amounts overlap, so they do not add up. */
export interface Advice {
  id: string;
  title: string;
  /** The server or file that it is about. */
  subject?: string;
  amount: number;
  command: string;
}

export interface Evidence {
  conversations: Bill[][];
  prices: PriceList;
  idle: IdlePart[];
  /** The instruction file that cost most, over all the requests that carried it. */
  instructions?: { name: string; cost: number };
  /** What replay says tforge would have saved in the sessions that ran without it. */
  replaySaving: number;
  contextBudget: number;
}

export const SMALL_MODEL = 'claude-sonnet-5-6';

/** A summary, and the files that the agent reads again after it. */
const RESTART_TOKENS = 25_000;
const SUMMARY_TOKENS = 5000;
const DEFAULT_BUDGET = 200_000;

const ofClaude = (conversations: Bill[][]) =>
  conversations.filter(([first]) => first?.origin.agent === 'claude');

/** The net saving had the context started afresh before each request that `isDue` picks. */
function restartSaving(
  bills: readonly Bill[],
  isDue: (context: number, bill: Bill, before: Bill) => boolean,
): number {
  const floor = inputTokens(bills[0] as Bill) + RESTART_TOKENS;
  let [removed, saving] = [0, 0];
  for (const [index, bill] of bills.entries()) {
    const before = bills[index - 1];
    if (!before) continue;
    if (hasShrunk(before, bill)) removed = 0;
    const context = inputTokens(bill) - removed;
    if (context > floor * 2 && isDue(context, bill, before)) {
      const rewrite = RESTART_TOKENS * (freshRate(bill) - carryRate(before, bill));
      saving -= summaryCost(context, bill) + rewrite;
      removed += context - floor;
    }
    saving += removed * carryRate(before, bill);
  }
  return saving / 1e6;
}

const summaryCost = (context: number, { rates }: Bill): number =>
  context * (rates?.cacheRead ?? 0) + SUMMARY_TOKENS * (rates?.output ?? 0);

/** Each write costs more, and a pause of under an hour no longer loses the cache. */
function longCacheSaving(bills: readonly Bill[]): number {
  return sumBy([...bills.entries()], ([index, bill]) => {
    const miss = missOf(bills[index - 1], bill);
    const spared = miss?.cause === 'expired' ? miss : { tokens: 0, cost: 0 };
    const premium = (bill.rates?.cacheWrite1h ?? 0) - (bill.rates?.cacheWrite5m ?? 0);
    return spared.cost - (Math.max(0, bill.cacheWrite5m - spared.tokens) * premium) / 1e6;
  });
}

const ADVISERS: ((evidence: Evidence) => Advice)[] = [
  ({ replaySaving }) => ({
    id: 'install',
    title: 'Let tforge prune, slim and shorten',
    amount: replaySaving,
    command: 'tforge init',
  }),

  ({ conversations, contextBudget }) => {
    const budget = contextBudget || DEFAULT_BUDGET;
    const isOver = (context: number) => context > budget;
    return {
      id: 'compact-sooner',
      title: `Summarise when the context passes ${Math.round(budget / 1000)}K`,
      amount: sumBy(conversations, (bills) => restartSaving(bills, isOver)),
      command: '/compact',
    };
  },

  ({ conversations }) => {
    const isBack = (_: number, bill: Bill, before: Bill) => missOf(before, bill)?.cause === 'idle';
    return {
      id: 'compact-before-breaks',
      title: 'Summarise before a break of over an hour',
      amount: sumBy(conversations, (bills) => restartSaving(bills, isBack)),
      command: '/compact',
    };
  },

  ({ conversations }) => ({
    id: 'long-cache',
    title: 'Keep the cache for an hour',
    amount: sumBy(
      ofClaude(conversations).filter(([first]) => !first?.origin.subagentId),
      longCacheSaving,
    ),
    command: 'CLAUDE_CODE_PROMPT_CACHE_TTL=1h claude',
  }),

  ({ conversations, prices }) => {
    const isDelegated = ({ origin }: Bill) => origin.subagentId !== undefined;
    const saving = (bill: Bill) =>
      Math.max(
        0,
        bill.cost - billOf(bill, { ...bill.origin, model: SMALL_MODEL }, bill.at, prices).cost,
      );
    return {
      id: 'smaller-subagents',
      title: 'Run subagents on Sonnet',
      amount: sumBy(ofClaude(conversations).flat().filter(isDelegated), saving),
      command: 'CLAUDE_CODE_SUBAGENT_MODEL=sonnet claude',
    };
  },

  ({ idle }) => {
    const { name = '', cost = 0 } = idle.find(({ kind }) => kind === 'mcp') ?? {};
    // Connectors and plugins bring servers that `mcp remove` does not know.
    const isListed = !/^(claude_ai|plugin)_/.test(name);
    return {
      id: 'unused-server',
      title: 'Turn off an unused MCP server',
      subject: name,
      amount: cost,
      command: isListed ? `claude mcp remove ${quote(name)}` : '/mcp',
    };
  },

  ({ idle }) => ({
    id: 'unused-skills',
    title: 'Turn off the skills that were never used',
    amount: sumBy(idle, ({ kind, cost }) => (kind === 'skill' ? cost : 0)),
    command: 'tforge discover',
  }),

  ({ instructions }) => ({
    id: 'shorter-instructions',
    title: 'Halve an instruction file',
    subject: instructions?.name,
    amount: (instructions?.cost ?? 0) / 2,
    command: '/memory',
  }),
];

/** Every change that would have saved something, the largest first. */
export const adviceFrom = (evidence: Evidence): Advice[] =>
  ADVISERS.map((advise) => advise(evidence))
    .filter(({ amount }) => amount > 0)
    .sort((a, b) => b.amount - a.amount);
