import type { Thread, ToolCall, ToolResult } from '@tf/transcripts';
import type { LeanLevel } from '../config/schema.ts';
import type { Output } from '../results/finished.ts';

export interface Replaceable {
  output: Output;
  /** The whole result with other text in the output's place. */
  replace(text: string): string;
}

export interface PartOfRun extends Replaceable {
  command: string;
}

/** What an adapter really delivers on its host. Replay credits nothing else. */
export interface HostProfile {
  /** o200k tokens that a lean level takes off the fixed prefix, as measured through the real client. */
  leanTokens(level: LeanLevel, thread: Thread, keptSkills: readonly string[]): number;
  /** The tools that a lean level defers, each with the o200k tokens that loading it adds. */
  deferredTools(level: LeanLevel): ReadonlyMap<string, number>;
  /** The deferred tools that a conversation's first prompt calls for, and that it gets up front. */
  toolsCalledFor?(prompt: string): string[];
  /** The background tasks that a message reports as completed. */
  completedTasks?(text: string): string[];
  /** It can ask for the short cache lifetime in the main conversation. */
  choosesCache?: true;
  /** Today's name for a tool that an older client logged. */
  currentName(tool: string): string;
  /** Characters that the host puts around the rules. */
  rulesFrameChars: number;
  /** Where the stash would be, since its path is part of every note. */
  stashFolder(thread: Thread): string;
  /** A recorded result as the engine would have been given it, if it could be replaced. */
  outputOf(call: ToolCall, result: ToolResult): Replaceable | undefined;
  /** The results that each hold a part of a long run, by their call's id, with the run's command. */
  partsIn?(thread: Thread): ReadonlyMap<string, PartOfRun>;
  /** Whether tforge ran in a session, where its transcript need not show that. */
  hasRunIn?(thread: Thread): boolean;
  /** Its prunes leave calls and thinking as they are. */
  prunesOnlyResults?: true;
  /** The adapter cannot see what is still in the conversation, so it compares no two results. */
  isBlindToContext?: true;
  /** Whether the agent of this conversation has shown that it has a tool to read the stash with. */
  canFetch(tools: ReadonlySet<string>): boolean;
}

/** A host on which nothing is shortened or slimmed. A profile spreads it, and adds what it can do. */
export const PLAIN_HOST: HostProfile = {
  leanTokens: () => 0,
  deferredTools: () => new Map(),
  currentName: (tool) => tool,
  rulesFrameChars: 0,
  stashFolder: () => '',
  outputOf: () => undefined,
  canFetch: () => false,
};
