import type { Prompt, PromptDecision, Start } from '@tf/engine/memory';
import type { claudeCode } from '@tf/transcripts';
import type { Lean } from './lean.ts';
import type { StandingResult } from './output.ts';

/** A row of the conversation as `session.compact` hands it over. Thinking is a row with nothing in it. */
export interface Row {
  role: 'user' | 'assistant';
  text: string;
  toolUses: { tool_use_id: string; tool: string; input: Record<string, unknown> }[];
  toolResults?: StandingResult[];
}

/** The new conversation: a number keeps the host's own row, with all that rides on it. */
export type Layout = (number | Row)[];

export interface ApiMessage {
  role: string;
  content: claudeCode.Block[];
}

export interface Call {
  id: string;
  tool: string;
  input: Record<string, unknown>;
}

export interface Opening {
  sessionId: string;
  transcriptPath: string;
  cwd: string;
  version: string;
  /** For a conversation that was loaded from an earlier run. */
  resumed?: { contextTokens: number; isCold: boolean; model?: string };
}

export interface Setup {
  transcriptPath: string;
  stashFolder: string;
  lean: Lean;
  rules?: string;
  compacts: boolean;
  choosesCache: boolean;
  /** A regular expression for the commands that a guard could refuse. */
  refusable: string;
  /** A broken config, which leaves the session untouched. */
  problem?: string;
}

/** A subagent's id; absent for the main conversation. */
export interface From {
  agentId?: string;
}

export interface Boundary extends From {
  isBetweenTurns: boolean;
  model?: string;
}

export interface ResultReply {
  /** A model is still reading it. Ask again. */
  isPending?: boolean;
  /** Ask again, with those of these calls' results that the conversation still holds. */
  wants?: string[];
  text?: string;
  isPruneDue?: boolean;
}

export type Rewritten = { layout: Layout; line: string } | undefined;

/** A brief and the request that was typed with it, or why there is none. */
export interface Resumed {
  brief?: string;
  request?: string;
  problem?: string;
}

export interface MemoryProtocol {
  started(_: { source: string; isScripted: boolean }): Promise<Start>;
  opening(_: object): string | undefined;
  prompted(_: Prompt): Promise<PromptDecision>;
  /** The main conversation's turn ended. The answer is a line for the user. */
  replied(_: { reply: string }): Promise<string | undefined>;
  resume(_: { typed: string }): Promise<Resumed>;
  handoff(_: object): undefined;
}

/** What the mod asks of the engine's process: one JSON line each way, or no reply without an id. */
export interface Protocol extends MemoryProtocol {
  open(opening: Opening): Setup;
  notice(_: object): string[];
  /** What the user should know of their usage, at the end of a turn. */
  usageNotices(_: object): Promise<string[]>;
  control(_: { name: string; argument: string }): string | undefined;
  attachment(
    _: From & {
      type: string;
      text: string;
      commands: { name: string; source: string }[];
      tools: string[];
    },
  ): string | null;
  /** Keeps the stash files that a resumed conversation points to. */
  renew(_: { messages: ApiMessage[] }): undefined;
  /** Where a stash file is now, if it is no longer where its note says. */
  locate(_: { path: string }): string | undefined;
  /** The model read or wrote a file. */
  saw(_: From & { path: string; at: number }): undefined;
  beforeCall(_: From & { call: Call }): { refusal?: string; reread?: string };
  result(
    _: From & {
      call: Call;
      text: string;
      isError: boolean;
      canRead: boolean;
      earlier?: StandingResult[];
    },
  ): Promise<ResultReply>;
  /** The tools that stay deferred after a prompt, if it is the first and calls for some. */
  stillDeferred(_: { prompt: string }): string[] | undefined;
  /** Whether the main conversation's next request should ask for the short cache lifetime. */
  isCacheShort(_: object): boolean;
  answered(_: From & { at: number; model: string; usage: claudeCode.ApiUsage }): undefined;
  /** Just before a request. `look` asks for `prepare`; `compact` for a compaction at once. */
  boundary(_: Boundary): 'look' | 'compact' | undefined;
  /** Plans and stashes. True asks for a compaction. */
  prepare(_: Boundary & { messages: ApiMessage[] }): boolean;
  /** The compaction that was asked for has come. */
  apply(_: From & { rows: Row[] }): Rewritten;
  /** It never came. */
  ignored(_: From): undefined;
  /** The host is about to summarise for its own reasons. */
  offer(_: From & { rows: Row[]; messages: ApiMessage[] }): Rewritten;
  /** A turn ended. True if it was on an API error for which a prune is to blame, to be undone. */
  ended(_: From & { error: string }): boolean;
}

export type Method = keyof Protocol;
export type Params<M extends Method> = Parameters<Protocol[M]>[0];

export interface Request {
  id?: number;
  method: Method;
  params: unknown;
}

export interface Reply {
  id: number;
  value?: unknown;
}
