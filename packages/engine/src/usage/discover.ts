import { compact, defaultCompactors } from '@tf/compactors';
import type { UsageLog } from '@tf/meter/usage';
import { NOTE_OPENING } from '@tf/text';
import type { Config } from '../config/schema.ts';
import { compactorChoice } from '../results/compactor-choice.ts';
import { commandName, segmentsIn } from './call-names.ts';
import { type IdlePart, IdleParts } from './idle-parts.ts';
import { type Lifetime, type Step, timelineOf } from './lifetimes.ts';
import { type ChainKind, linkOf, lookUpIn, ONE_CALL, ownToolIn } from './look-ups.ts';
import { Ranking, sumBy } from './ranking.ts';
import { conversationsOf, type OnProgress, type Selection } from './transcripts.ts';

/** `tokens` are those of its results, and `cost` is what they cost while they stayed in context. */
export interface BareCommand {
  command: string;
  calls: number;
  tokens: number;
  cost: number;
}

/** `tokens` and `cost` are those of the cached context that the extra requests read. */
export interface Chain {
  kind: ChainKind;
  instead: string;
  chains: number;
  extraRequests: number;
  tokens: number;
  cost: number;
}

export interface Discovery {
  sessions: number;
  sessionsLeftOut: number;
  commands: BareCommand[];
  chains: Chain[];
  unused: IdlePart[];
  ownTools: {
    calls: Record<string, number>;
    /** Searches, reads and edits that went to other tools. */
    otherCalls: number;
    share: number;
  };
}

/** A command's output that no compactor knows. What a search or a read shows is asked-for text. */
function isBare({ call, result }: Lifetime, cwd: string, config: Config): boolean {
  if (call.action.kind !== 'shell' || lookUpIn(call, cwd) || ownToolIn(call)) return false;
  const choice = compactorChoice(config);
  const segments = segmentsIn(call);
  const isKnown = [...(choice.extra ?? []), ...defaultCompactors].some(
    ({ command }) => command && segments.some(command),
  );
  if (isKnown || result.text.includes(NOTE_OPENING)) return false;
  const run = {
    command: call.action.command,
    exitCode: Number(result.isError),
    output: result.text,
  };
  return compact(run, choice) === undefined;
}

function addChains(chains: Ranking<Chain>, steps: readonly Step[], cwd: string): void {
  let lastKind: ChainKind | undefined;
  for (const [index, step] of steps.entries()) {
    const before = steps[index - 1];
    const kind = before && step.isCounted ? linkOf(before, step, cwd) : undefined;
    if (kind) {
      const { cacheRead: tokens, rates } = step.bill;
      const cost = (tokens * (rates?.cacheRead ?? 0)) / 1e6;
      chains.add({
        kind,
        instead: ONE_CALL[kind],
        chains: Number(kind !== lastKind),
        extraRequests: 1,
        tokens,
        cost,
      });
    }
    lastKind = kind;
  }
}

/** What else would save, in some sessions. */
export async function discover(
  log: UsageLog,
  { bills, sessions, sessionsLeftOut }: Selection,
  config: Config,
  onProgress?: OnProgress,
): Promise<Discovery> {
  const commands = new Ranking<BareCommand>();
  const chains = new Ranking<Chain>();
  const idle = new IdleParts();
  const ownCalls = new Map<string, number>();
  let otherCalls = 0;

  for await (const conversation of conversationsOf(log, bills, onProgress)) {
    const { thread } = conversation;
    const timeline = timelineOf(conversation, log.prices);
    idle.add(thread, timeline);
    addChains(chains, timeline.steps, thread.cwd);
    for (const { request, results } of timeline.steps.filter((step) => step.isCounted)) {
      for (const call of request.calls) {
        const own = ownToolIn(call);
        if (own) ownCalls.set(own, (ownCalls.get(own) ?? 0) + 1);
        else if (call.action.kind === 'edit' || lookUpIn(call, thread.cwd)) otherCalls++;
      }
      for (const { call, tokens, cost } of results.filter((one) => isBare(one, thread.cwd, config)))
        commands.add({ command: commandName(call), calls: 1, tokens: Math.round(tokens), cost });
    }
  }

  const own = sumBy([...ownCalls.values()], Number);
  return {
    sessions,
    sessionsLeftOut,
    commands: commands.rows(),
    chains: chains.rows(),
    unused: idle.rows(),
    ownTools: {
      calls: Object.fromEntries(ownCalls),
      otherCalls,
      share: own / (own + otherCalls || 1),
    },
  };
}
