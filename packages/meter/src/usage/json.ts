import { type Block, paceOf } from './blocks.ts';
import type { Period } from './calendar.ts';
import { type Dimension, type Group, MAIN_THREAD, type Totals } from './totals.ts';

// The names are those of ccusage, so that scripts written for it work. The rest are additions.

const iso = (at: number): string => new Date(at).toISOString();

export const totalsJson = (totals: Totals) => ({
  inputTokens: totals.input,
  outputTokens: totals.output,
  cacheCreationTokens: totals.cacheWrite5m + totals.cacheWrite1h,
  cacheReadTokens: totals.cacheRead,
  totalTokens: totals.tokens,
  totalCost: totals.cost,
  cacheCreation5mTokens: totals.cacheWrite5m,
  cacheCreation1hTokens: totals.cacheWrite1h,
  reasoningOutputTokens: totals.reasoning,
  inputEquivalentTokens: Math.round(totals.equivalent),
  requests: totals.requests,
  unpricedRequests: totals.unpricedRequests,
});

function modelJson({ key, totals }: Group) {
  const { totalCost: cost, ...counts } = totalsJson(totals);
  return { modelName: key, ...counts, cost };
}

/** With `by`, a row lists its parts under `breakdown`. */
export function rowJson(group: Group, by?: Dimension) {
  const agents = group.names('agent');
  const models = group.split('model');
  const parts =
    by && group.split(by).map(({ key, totals }) => ({ [by]: key, ...totalsJson(totals) }));
  return {
    agent: agents.length === 1 ? agents[0] : 'all',
    ...totalsJson(group.totals),
    modelsUsed: models.map(({ key }) => key),
    modelBreakdowns: models.map(modelJson),
    metadata: { agents, lastActivity: iso(group.totals.lastAt) },
    ...(parts && { breakdown: parts }),
  };
}

export const PERIOD_FIELDS: Record<Period, string> = {
  daily: 'date',
  weekly: 'week',
  monthly: 'month',
};

export const periodJson = (period: Period, group: Group, by?: Dimension) => ({
  [PERIOD_FIELDS[period]]: group.key,
  period: group.key,
  ...rowJson(group, by),
});

export function sessionJson(group: Group, by?: Dimension) {
  const beside = group.split('subagent').filter(({ key }) => key !== MAIN_THREAD);
  return {
    sessionId: group.key,
    period: group.key,
    projectPath: group.split('project')[0]?.key,
    firstActivity: iso(group.totals.firstAt),
    lastActivity: iso(group.totals.lastAt),
    ...rowJson(group, by),
    subagentCost: beside.reduce((sum, { totals }) => sum + totals.cost, 0),
  };
}

export function blockJson(block: Block, now: number, by?: Dimension) {
  const { totals } = block.group;
  const { modelsUsed: models, ...row } = rowJson(block.group, by);
  const pace = paceOf(block, now);
  const uncached = (totals.input + totals.output) / totals.tokens;
  return {
    id: block.group.key,
    startTime: iso(block.start),
    endTime: iso(block.end),
    actualEndTime: iso(totals.lastAt),
    isActive: pace !== undefined,
    isGap: false,
    isEstimate: block.limit === undefined,
    usedPercent: block.limit?.usedPercent ?? null,
    entries: totals.requests,
    tokenCounts: {
      inputTokens: row.inputTokens,
      outputTokens: row.outputTokens,
      cacheCreationInputTokens: row.cacheCreationTokens,
      cacheReadInputTokens: row.cacheReadTokens,
    },
    costUSD: totals.cost,
    models,
    burnRate: pace
      ? {
          tokensPerMinute: pace.tokensPerMinute,
          tokensPerMinuteForIndicator: pace.tokensPerMinute * uncached,
          costPerHour: pace.costPerHour,
        }
      : null,
    projection: pace
      ? {
          totalTokens: pace.projectedTokens,
          totalCost: pace.projectedCost,
          remainingMinutes: pace.remainingMinutes,
        }
      : null,
    ...row,
  };
}
