import { RULES_OPENING } from '@tf/guards';
import { addTo, DEFAULT_MODEL, emptyTally, type Tally } from '@tf/meter';
import type { Agent, Thread } from '@tf/transcripts';
import { type Config, defaultConfig } from '../config/schema.ts';
import { ALTERNATIVES, type AlternativeBill, AlternativeTotal } from './alternatives.ts';
import { HabitLog } from './habit-log.ts';
import type { HostProfile } from './host.ts';
import { MECHANISMS } from './mechanisms.ts';
import type { Scenario, Trace } from './scenario.ts';
import { Simulation } from './simulation.ts';
import { recordedSizes } from './sizes.ts';
import { addSpend, emptySpend, type Spend } from './spend.ts';

export interface Comparison {
  baseline: Tally;
  tforge: Tally;
}

export interface SessionReplay extends Comparison {
  id: string;
  agent: Agent;
  project: string;
  extraRequests: number;
  prunes: number;
}

/** What one mechanism saved, net: a figure below zero is a cost. */
export interface MechanismSaving extends Tally {
  name: string;
}

export interface ReplayOptions {
  trace?: Trace;
  /** Also counts the alternatives, which takes about half as long again. */
  compare?: boolean;
}

export interface Replay extends Comparison {
  /** Each agent is credited only with what its own adapter delivers. */
  agents: Partial<Record<Agent, Comparison & { extraRequests: number }>>;
  mechanisms: MechanismSaving[];
  /** The dearest first. */
  sessions: SessionReplay[];
  extraRequests: number;
  /** The share of its bill that the median session saves. */
  medianSaving: number;
  atCurrentPrices: Comparison & { model: string };
  /** A quarter of all pruned results are read again. */
  pessimistic: Tally;
  alternatives: AlternativeBill[];
  recorded: Spend;
  /** Conversations that already ran with tforge. They count as they were recorded. */
  alreadyActive: number;
}

const PESSIMISTIC_REREADS = 0.25;

export const ranWithTforge = ({ events }: Thread): boolean =>
  events.some((event) => event.type === 'context' && event.text.includes(RULES_OPENING));

/** The share of the baseline's cost that is saved. */
export const savingOf = ({ baseline, tforge }: Comparison): number =>
  baseline.cost > 0 ? 1 - tforge.cost / baseline.cost : 0;

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

const emptyComparison = (): Comparison => ({ baseline: emptyTally(), tforge: emptyTally() });

/** Runs the engine over recorded conversations, with the agent's behaviour held fixed. */
export async function replay(
  threads: AsyncIterable<Thread> | Iterable<Thread>,
  hosts: HostProfile | ((thread: Thread) => HostProfile),
  settings: Config = defaultConfig(),
  { trace, compare }: ReplayOptions = {},
): Promise<Replay> {
  const sessions = new Map<string, SessionReplay>();
  const habitLog = new HabitLog();
  const mechanisms = MECHANISMS.filter(({ isOn }) => isOn?.(settings) ?? true);
  const alternatives = compare ? ALTERNATIVES.map((one) => new AlternativeTotal(one)) : [];
  const report: Replay = {
    ...emptyComparison(),
    mechanisms: mechanisms.map(({ name }) => ({ name, ...emptyTally() })),
    agents: {},
    sessions: [],
    extraRequests: 0,
    medianSaving: 0,
    atCurrentPrices: { model: DEFAULT_MODEL, ...emptyComparison() },
    pessimistic: emptyTally(),
    alternatives: [],
    recorded: emptySpend(),
    alreadyActive: 0,
  };

  for await (const thread of threads) {
    const host = typeof hosts === 'function' ? hosts(thread) : hosts;
    const sizes = recordedSizes(thread.events);
    const habits = habitLog.before(thread);
    const parts = host.partsIn?.(thread);
    const run = (scenario: Omit<Scenario, 'habits'>) =>
      new Simulation(thread, sizes, host, { ...scenario, habits, parts }).run();
    const off = { ...settings, enabled: false };
    const isActive = ranWithTforge(thread) || host.hasRunIn?.(thread) === true;
    const config = isActive ? off : settings;
    const withTforge = await run({ config, trace });

    let remaining = config;
    let previous = withTforge;
    for (const [index, { name, switchOff, isLogged }] of mechanisms.entries()) {
      remaining = { ...remaining, ...switchOff(remaining) };
      if (isLogged && !previous.used.has(name)) continue;
      const without = await run({ config: remaining });
      addTo(addTo(report.mechanisms[index] ?? emptyTally(), without.tally), previous.tally, -1);
      previous = without;
    }
    const baseline = previous.tally;
    const repriced = async (one: Config) =>
      (await run({ config: one, priceAs: DEFAULT_MODEL })).tally;
    addTo(report.atCurrentPrices.baseline, await repriced(off));
    addTo(report.atCurrentPrices.tforge, await repriced(config));
    const rereading =
      withTforge.prunes > 0 && (await run({ config, rereadShare: PESSIMISTIC_REREADS }));
    addTo(report.pessimistic, (rereading || withTforge).tally);
    for (const total of alternatives)
      total.add(thread.sessionId, await run(total.alternative.scenario(config)));
    addSpend(report.recorded, thread, sizes);
    habitLog.add(thread, host);
    report.alreadyActive += Number(isActive);

    const { sessionId: id, agent, project } = thread;
    const session = sessions.get(id) ?? {
      id,
      agent,
      project,
      ...emptyComparison(),
      extraRequests: 0,
      prunes: 0,
    };
    sessions.set(id, session);
    session.prunes += withTforge.prunes;
    const ofAgent = report.agents[agent] ?? { ...emptyComparison(), extraRequests: 0 };
    report.agents[agent] = ofAgent;
    for (const total of [session, ofAgent, report]) {
      addTo(total.baseline, baseline);
      addTo(total.tforge, withTforge.tally);
      total.extraRequests += withTforge.extraRequests;
    }
  }

  report.sessions = [...sessions.values()]
    .filter(({ baseline }) => baseline.requests > 0)
    .sort((a, b) => b.baseline.cost - a.baseline.cost);
  const priced = report.sessions.filter(({ baseline }) => baseline.cost > 0);
  report.medianSaving = median(priced.map(savingOf));
  report.alternatives = alternatives.map((total) => total.against(priced));
  return report;
}
