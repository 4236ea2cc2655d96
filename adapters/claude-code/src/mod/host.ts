import type { claudeCode } from '@tf/transcripts';
import type { ApiMessage, From, Row } from '../protocol.ts';

// The part of Claude Code's mod API that tforge uses, as of 2.1.358.

type Input = Record<string, unknown>;
type Denied = { deny: string };
type Token = { token: unknown };

export interface Host {
  plugin: { root: string };
  ui: {
    log(text: string): void;
    invalidate(event: string): void;
    resolve(drawing: Drawing): Record<'Box' | 'Text', unknown>;
  };
  clock: { after(ms: number, callback: () => void): { cancel(): void } };
  env: {
    get(name: string): Promise<string | undefined>;
    set(name: string, value: string | undefined): Promise<unknown>;
  };
  process: {
    open(request: { argv: string[] }): Promise<Token>;
    send(request: Token & { text: string }): Promise<void>;
    read(request: Token): Promise<{ stream: string; text: string } | { exit: unknown }>;
    close(request: Token): Promise<void>;
    run(
      argv: string[],
      init: { env: Record<string, string>; timeoutMs: number },
    ): Promise<{ stdout: string; stderr: string }>;
    hookEnv(): Promise<Record<string, string>>;
  };
  session: {
    id(): Promise<string>;
    root(): Promise<string>;
    append(request: {
      message: { type: string; name: string; content: claudeCode.Block[] };
    }): Promise<unknown>;
    model(): Promise<string>;
    info(): Promise<{ transcriptPath: string }>;
    version(): Promise<{ version: string }>;
    messages(request: { as: 'api'; agentId?: string }): Promise<ApiMessage[] | Denied>;
    messages(request: { last?: number; agentId?: string }): Promise<Row[] | Denied>;
  };
  prompt: { submit(request: { text: string }): Promise<unknown> };
  command: { list(): Promise<{ name: string; source: string }[]> };
  tool: {
    list(): Promise<{ name: string }[]>;
    check(request: { tool: string; input: Input }): Promise<{ decision: string }>;
    call(request: { tool: string } & Input): Promise<ToolOutcome>;
  };
}

export interface SessionStart {
  source: string;
  session_id: string;
  transcript_path: string;
  model?: string;
  context_tokens?: number;
  prompt_cache_likely_expired?: boolean;
}

export type ToolCall = From & { tool: string; tool_use_id: string } & Input;

export interface ToolOutcome {
  deny?: string;
  isError?: boolean;
}

export interface Compaction extends From {
  trigger: string;
  messages: Row[];
}

export interface Drawing {
  component: string;
  requestId: string;
  props: { text?: string };
  viewport?: { isFullscreen?: boolean };
}

interface Submission {
  text: string;
  origin: { kind: string };
  turnId?: string;
  command?: unknown;
  attachments?: unknown[];
  context?: string[];
}

/** Each event's input and result. */
interface Events {
  'plugin.register': [{ name: string; provides: { hooks: unknown[] } }, unknown];
  'classic.SessionStart': [SessionStart, { additionalContext?: string[] }];
  'session.start': [{ isInteractive: boolean }, unknown];
  'session.append': [From & { uuid: string; message: { content: claudeCode.Block[] } }, unknown];
  'session.compact': [Compaction, { messages: Row[] } | { skip: string }];
  'ui.render': [Drawing, unknown];
  'command.run': [
    { command: string; args: string },
    { text?: string; isTextDisplayOnly?: boolean; context?: string[] },
  ];
  'prompt.submit': [Submission, { drop?: string }];
  'prompt.context': [unknown, { blocks: { name: string; text: string }[] }];
  'prompt.section': [{ name: string }, { text: string | null }];
  'prompt.attachment': [From & { type: string }, { text: string | null }];
  'tool.describe': [{ tool: string }, { isDeferred?: boolean }];
  'tool.call': [ToolCall, ToolOutcome];
  'turn.start': [From, unknown];
  'turn.complete': [From & { reason: string; answer: string }, unknown];
}

type Hook<Name extends keyof Events> = (
  $: Host,
  e: Events[Name][0],
  next: (e: Events[Name][0]) => Promise<Events[Name][1]>,
) => Events[Name][1] | Promise<Events[Name][1]>;

interface StepResult {
  usage: (claudeCode.ApiUsage & { model: string }) | null;
  toolUses: { name: string; input: Input }[];
}

/** The pieces of a reply as it streams. One of kind `tool` opens a call. */
type Step = AsyncGenerator<{ kind: string; id?: string }, StepResult>;

interface Registration<Name extends keyof Events> {
  catch(hook: Hook<Name>): void;
}

/** A matcher for every event. The client refuses a mod with two hooks on one event and no matcher. */
export const EVERY = {};

export interface On {
  (
    event: 'turn.step',
    hook: ($: Host, e: From, next: (e: From) => Step & { result: Promise<StepResult> }) => Step,
  ): void;
  <Name extends keyof Events>(event: Name, hook: Hook<Name>): Registration<Name>;
  <Name extends keyof Events>(event: Name, matcher: Input, hook: Hook<Name>): Registration<Name>;
}
