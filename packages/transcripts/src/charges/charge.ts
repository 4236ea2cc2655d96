import type { Agent, Usage } from '../events.ts';

/** Who made a request, and of which model. It holds names and ids, never conversation text. */
export interface Origin {
  agent: Agent;
  project: string;
  sessionId: string;
  model: string;
  /** The id of the conversation beside the main one that made it. */
  subagentId?: string;
  /** That conversation's kind: `Explore`, `compact` and the like. */
  subagent?: string;
  /** Another file holds the original, as a fork's parent does. */
  isCopy?: boolean;
  isFast?: boolean;
  /** Inference was kept in one country, which costs more. */
  isRegional?: boolean;
}

/** One report of what a request used. Hosts repeat them, within a file and across files. */
export interface Charge {
  /** The same for every report of one request. */
  id: string;
  /** Not a number if the log does not say. */
  at: number;
  origin: Origin;
  usage: Usage;
  /** The part of the output that was reasoning, where the host says. */
  reasoning: number;
  searches: number;
}

/** How much of a subscription's window was used, as the host was told. */
export interface Limit {
  agent: Agent;
  minutes: number;
  resetsAt: number;
  usedPercent: number;
  at: number;
}

/** The host's own running total for a session. It includes calls that have no row. */
export interface Statement {
  origin: Omit<Origin, 'model'>;
  /** When the host began to count. */
  from: number;
  /** The time of the last request before it. */
  at: number;
  /** The time of the first request after it, if the session went on. */
  until?: number;
  models: { model: string; usage: Usage; searches: number }[];
}

export interface ChargeSink {
  charge(charge: Charge): void;
  limit(limit: Limit): void;
  statement?(statement: Statement): void;
}

/** Reads the charges in one file, a line at a time. */
export interface ChargeReader<State = unknown> {
  /** All that it must remember to go on from here in another process, as plain data. */
  state: State;
  /** Bytes that every line of interest holds. Without it, every line is read. */
  marker?: Buffer;
  /** `markerAt` is where the marker first stands. It throws a SyntaxError for a torn line. */
  read(line: Buffer, markerAt: number): void;
}

/** Foreign data may hold anything where a count belongs. */
export const count = (value: unknown): number =>
  typeof value === 'number' && value > 0 && value < Number.MAX_SAFE_INTEGER ? value : 0;

/** Nor is a name always a string. */
export const nameOr = <T>(value: unknown, fallback: T): string | T =>
  typeof value === 'string' && value !== '' ? value : fallback;

/** A project's name as Claude Code makes it from the folder, so that all agents share it. */
export const projectSlug = (folder: string): string => folder.replace(/[^a-zA-Z0-9]/g, '-');
