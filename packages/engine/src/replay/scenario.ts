import type { RequestEvent, Thread, ToolCall } from '@tf/transcripts';
import type { Config } from '../config/schema.ts';
import type { Habits } from '../habits.ts';
import type { PartOfRun } from './host.ts';

/** Is told what tforge would have done, step by step, for a view of one session. */
export interface Trace {
  sent(thread: Thread, request: RequestEvent, tokens: number, isPruned: boolean): void;
  shortened(thread: Thread, call: ToolCall, before: string, after: string): void;
}

export interface Scenario {
  config: Config;
  /** What the project's earlier sessions used. */
  habits: Habits;
  /** The host's `partsIn` for this conversation. */
  parts?: ReadonlyMap<string, PartOfRun>;
  /** Prices every request as this model would be. */
  priceAs?: string;
  /** The share of pruned results that is read again, beside those that are seen to be needed. */
  rereadShare?: number;
  /** The host summarises at this many tokens of context. Only a comparison sets it. */
  summariseAt?: number;
  trace?: Trace;
}
