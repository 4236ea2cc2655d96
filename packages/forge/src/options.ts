import type { Agent, Effort, Settings, Tier, Tool } from './plan/schema.ts';
import { TIERS, TOOLS } from './plan/schema.ts';
import type { Tokens } from './usage.ts';
import type { Workers } from './workers/index.ts';

/** What this library leaves to others. It works without any of them. */
export interface Helpers {
  /** Shortens the output of a failed check. */
  compact?(run: {
    command: string;
    exitCode: number | undefined;
    output: string;
  }): string | Promise<string>;
  /** The source of `Name` or `path#Name`, or a rejection that says why there is none. */
  readSymbol?(target: string): Promise<string>;
  /** A price in US dollars, for hosts that report none and for estimates. */
  priceOf?(tokens: Tokens, model: string): Promise<number | undefined>;
  /** Whether the user's rules forbid an agent to read or to write a file of the project. */
  isDenied?(path: string, access: 'read' | 'edit'): boolean;
}

export interface Options extends Helpers {
  /** The agent for tasks that name none. It outranks the plan's default. */
  agent?: Agent;
  /** The agent when neither that nor the plan names one. */
  fallbackAgent?: Agent;
  /** Replaces an agent's models. */
  models?: Partial<Record<Agent, Partial<Record<Tier, string>>>>;
  workers?: Workers;
  /** Runs these tasks and no other. */
  only?: readonly string[];
  /** Runs these tasks even if they are up to date. */
  force?: readonly string[];
}

export interface Casting {
  agent: Agent;
  model: string;
  effort: Effort;
  isThinking: boolean;
  tools: Tool[];
}

export const agentFor = (settings: Settings, options: Options): Agent =>
  settings.agent ?? options.agent ?? settings.planAgent ?? options.fallbackAgent ?? 'claude-code';

/** Who makes an attempt, counted from 1. The last retry gets a stronger model, and more effort. */
export function cast(
  settings: Settings,
  attempt: number,
  workers: Workers,
  options: Options,
): Casting {
  const agent = agentFor(settings, options);
  const isEscalated = settings.escalate && attempt > 1 && attempt > settings.retries;
  const tier = TIERS[TIERS.indexOf(settings.model) + Number(isEscalated)] ?? settings.model;
  const isSmall = tier === TIERS[0];
  const tools = TOOLS.filter((tool) => settings.tools.includes(tool));
  return {
    agent,
    model: options.models?.[agent]?.[tier] ?? workers[agent].models[tier],
    effort: isEscalated
      ? settings.escalateEffort
      : (settings.effort ?? (isSmall ? 'low' : 'medium')),
    isThinking: isEscalated || (settings.thinking === 'auto' ? !isSmall : settings.thinking),
    // A plan that leans on a shell to write would leave its worker with no way to.
    tools: tools.some((tool) => tool !== 'Read') ? tools : [...TOOLS],
  };
}
