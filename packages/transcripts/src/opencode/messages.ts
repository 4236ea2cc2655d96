import { count } from '../charges/charge.ts';
import type { Action, ToolCall, ToolResult, Usage } from '../events.ts';
import { edit, type Input, lookup, patch, read, shell, text, write } from '../tool-input.ts';

/** A message, as OpenCode stores it and hands it to plugins. Any field may be missing. */
export interface MessageInfo {
  role?: string;
  agent?: string;
  modelID?: string;
  /** True for the reply that replaces all before it. */
  summary?: unknown;
  /** In a user's message: the model that is to answer it. */
  model?: { modelID?: string };
  time?: { created?: number };
  /** Input is apart from the cache, and output from reasoning. */
  tokens?: {
    input?: number;
    output?: number;
    reasoning?: number;
    cache?: { read?: number; write?: number };
  };
}

export interface Metadata {
  exit?: number | null;
  outputPath?: string;
}

export interface Part {
  type?: string;
  text?: string;
  /** The host wrote this text, and not the user. */
  synthetic?: boolean;
  tool?: string;
  callID?: string;
  state?: {
    status?: string;
    input?: Input;
    output?: string;
    error?: string;
    metadata?: Metadata;
    attachments?: unknown[];
    /** `compacted`: the host has cleared this result from the conversation. */
    time?: { compacted?: number };
  };
}

const search = (input: Input): Action => lookup(input.pattern, input.path, input.url, input.query);

const ACTIONS = new Map<string, (input: Input) => Action>(
  Object.entries({
    bash: (input: Input) => shell(input.command, input.timeout),
    read: (input: Input) => read(input.filePath, { first: input.offset, count: input.limit }),
    write: (input: Input) => write(input.filePath, input.content),
    edit: (input: Input) => edit(input.filePath, input.oldString, input.newString),
    apply_patch: (input: Input) => patch(text(input.patchText)),
    glob: search,
    grep: search,
    webfetch: search,
    websearch: search,
  }),
);

/** An MCP tool is named `server_tool`. */
export function toToolCall(id: string, tool: string, input: Input): ToolCall {
  const describe = ACTIONS.get(tool) ?? (/^(?!plan_)[\w-]+_/.test(tool) ? search : undefined);
  return { id, tool, input, action: describe?.(input) ?? { kind: 'record' } };
}

export function toAnswered({
  type,
  tool,
  callID,
  state,
}: Part): { call: ToolCall; result?: ToolResult } | undefined {
  if (type !== 'tool' || !tool || !callID || !state) return undefined;
  const call = toToolCall(callID, tool, state.input ?? {});
  const shown = state.time?.compacted ? '' : (state.output ?? state.error);
  if (shown === undefined) return { call };
  const hasFailed = state.status === 'error';
  // An error may be the user's own refusal, and a read may bring instructions with it.
  const isOpaque =
    hasFailed || Boolean(state.attachments?.length) || shown.includes('<system-reminder>');
  return {
    call,
    result: { text: shown, isError: hasFailed || Boolean(state.metadata?.exit), isOpaque },
  };
}

export const toUsage = ({ tokens }: MessageInfo): Usage => ({
  input: count(tokens?.input),
  cacheRead: count(tokens?.cache?.read),
  cacheWrite5m: count(tokens?.cache?.write),
  cacheWrite1h: 0,
  output: count(tokens?.output) + count(tokens?.reasoning),
});
