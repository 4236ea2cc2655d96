import type { ToolCall, ToolResult } from '@tf/transcripts';

export interface AnsweredCall {
  call: ToolCall;
  result?: ToolResult;
}

/** One reply of the model's, and everything up to its next request. */
export interface Exchange {
  thinkingChars: number;
  /** Prose, prompts, notes and the host's own text. */
  otherChars: number;
  calls: AnsweredCall[];
  /** The host hangs lasting content on one of its results, and would drop it with that result. */
  isAnchored: boolean;
  /** The background tasks whose reports arrived in it. */
  completedTasks?: string[];
}

/** A `result` removal keeps the call. A `call` removal takes the call and its result together. */
export interface Removal {
  scope: 'result' | 'call';
  call: ToolCall;
  result: ToolResult;
  note: string;
}

/** A prune whose text is already stashed, for an adapter to apply. */
export interface Prune {
  reason: 'cold' | 'pays' | 'host';
  /** The exchanges before this index lose their thinking. */
  keepFrom: number;
  removals: Removal[];
  /** An estimate of the tokens that it frees. */
  tokens: number;
  /** An estimate of what it costs the next request, in tokens times their rates. */
  outlay?: number;
  /** Files of which the conversation keeps no whole view. */
  unseen: string[];
}
