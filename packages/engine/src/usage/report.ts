import {
  type Bill,
  conversationsIn,
  inputTokens,
  isSideCall,
  type MissCause,
  missOf,
  Totals,
  totalsJson,
  type UsageLog,
} from '@tf/meter/usage';
import type { Thread } from '@tf/transcripts';
import type { Config } from '../config/schema.ts';
import type { HostProfile } from '../replay/host.ts';
import { ranWithTforge } from '../replay/replay.ts';
import { Simulation } from '../replay/simulation.ts';
import { recordedSizes } from '../replay/sizes.ts';
import { type Advice, adviceFrom } from './advice.ts';
import { type SourceKind, sourceOf } from './call-names.ts';
import { IdleParts } from './idle-parts.ts';
import { timelineOf } from './lifetimes.ts';
import { firstRequestOf, largestParts, partTitle, type SizedPart } from './prefix.ts';
import { quantile, Ranking, sumBy } from './ranking.ts';
import { conversationsOf, type OnProgress, type Selection } from './transcripts.ts';

export interface Misses {
  cause: MissCause;
  requests: number;
  tokens: number;
  cost: number;
}

/** `tokens` counts a result once for each request that carried it. */
export interface Resent {
  kind: SourceKind;
  name: string;
  calls: number;
  tokens: number;
  cost: number;
}

export interface UsageReport {
  sessions: number;
  sessionsLeftOut: number;
  totals: ReturnType<typeof totalsJson>;
  context: { median: number; p90: number; peak: number };
  firstRequest: {
    median: number;
    /** What sessions paid to carry their first request's tokens in every later one. */
    cost: number;
    /** The latest session whose log says what it carried. */
    latest?: { tokens: number; parts: SizedPart[] };
  };
  misses: Misses[];
  resent: Resent[];
  subagents: { requests: number; cost: number; share: number };
  advice: Advice[];
}

export interface ReportOptions {
  config: Config;
  /** To say what installing tforge would have saved. Undefined where it is installed. */
  hostOf?(thread: Thread): HostProfile | undefined;
  onProgress?: OnProgress;
}

function missesIn(conversations: readonly Bill[][]): Misses[] {
  const misses = new Ranking<Misses>();
  for (const bills of conversations) {
    for (const [index, bill] of bills.entries()) {
      const miss = missOf(bills[index - 1], bill);
      if (miss) misses.add({ ...miss, requests: 1 });
    }
  }
  return misses.rows();
}

/** Replay's total for one conversation, without the many runs that split it by mechanism. */
async function wouldSave(thread: Thread, { hostOf, config }: ReportOptions): Promise<number> {
  const host = hostOf?.(thread);
  if (!host || ranWithTforge(thread)) return 0;
  const sizes = recordedSizes(thread.events);
  const costWhen = async (enabled: boolean) =>
    (
      await new Simulation(thread, sizes, host, {
        config: { ...config, enabled },
        habits: {},
        parts: host.partsIn?.(thread),
      }).run()
    ).tally.cost;
  return (await costWhen(false)) - (await costWhen(true));
}

/** The figures that need the transcripts' text, from one pass over it. */
async function readText(log: UsageLog, { bills }: Selection, options: ReportOptions) {
  const resent = new Ranking<Resent>();
  const instructions = new Ranking<{ name: string; tokens: number; cost: number }>();
  const idle = new IdleParts();
  let prefixCost = 0;
  let latest: { at: number; tokens: number; parts: SizedPart[] } | undefined;

  let replaySaving = 0;

  for await (const conversation of conversationsOf(log, bills, options.onProgress)) {
    const { thread } = conversation;
    const isClaude = thread.agent === 'claude';
    const timeline = timelineOf(conversation, log.prices);
    const { tokens = 0, parts = [] } = firstRequestOf(thread) ?? {};
    const at = timeline.steps[0]?.request.at ?? 0;
    idle.add(thread, timeline);
    prefixCost += tokens * timeline.prefixCost;
    if (!thread.agentId && thread.prefix && at >= (latest?.at ?? 0)) latest = { at, tokens, parts };
    for (const part of parts.filter(({ kind }) => kind === 'instructions' && isClaude))
      instructions.add({ name: part.name, tokens: 0, cost: part.tokens * timeline.prefixCost });
    for (const { call, tokens: size, sends, cost } of timeline.steps.flatMap(
      (step) => step.results,
    ))
      if (sends > 0)
        resent.add({ ...sourceOf(call), calls: 1, tokens: Math.round(size * sends), cost });
    // Replay takes a conversation whole, so one that the dates cut through is left out.
    const isWhole = timeline.steps.every((step) => step.isCounted || step.request.counted);
    if (isClaude && isWhole) replaySaving += await wouldSave(thread, options);
  }

  const [dearest] = instructions.rows();
  return {
    resent: resent.rows(),
    idle: idle.rows(),
    instructions: dearest && { ...dearest, name: partTitle({ kind: 'instructions', ...dearest }) },
    replaySaving,
    prefixCost,
    latest: latest && { tokens: latest.tokens, parts: largestParts(latest.parts) },
  };
}

/** Where the context went in some sessions, and what would save most. */
export async function usageReport(
  log: UsageLog,
  selection: Selection,
  options: ReportOptions,
): Promise<UsageReport> {
  const { bills, sessions, sessionsLeftOut } = selection;
  const totals = new Totals();
  bills.forEach((bill) => void totals.add(bill));
  const conversations = conversationsIn(bills);
  const [own, beside] = [false, true].map((isBeside) =>
    conversations.filter(([first]) => (first?.origin.subagentId !== undefined) === isBeside),
  ) as [Bill[][], Bill[][]];
  const talks = conversations.filter(([first]) => first && !isSideCall(first.origin));
  const contexts = own.flat().map(inputTokens);
  const besideCost = sumBy(beside.flat(), ({ cost }) => cost);
  const { resent, prefixCost, latest, ...evidence } = await readText(log, selection, options);
  const contextBudget = options.config.meter.contextBudgetTokens;
  return {
    sessions,
    sessionsLeftOut,
    totals: totalsJson(totals),
    context: {
      median: quantile(contexts, 0.5),
      p90: quantile(contexts, 0.9),
      peak: quantile(contexts, 1),
    },
    firstRequest: {
      median: quantile(
        own.map(([first]) => inputTokens(first as Bill)),
        0.5,
      ),
      cost: prefixCost,
      latest,
    },
    misses: missesIn(talks),
    resent,
    subagents: {
      requests: sumBy(beside.flat(), ({ requests }) => requests),
      cost: besideCost,
      share: besideCost / (totals.cost || 1),
    },
    advice: adviceFrom({ ...evidence, conversations: talks, prices: log.prices, contextBudget }),
  };
}
