import type { ApiUsage, Content } from './blocks.ts';

export interface ToolDefinition {
  name?: string;
  schema?: ToolDefinition;
  defer_loading?: boolean;
}

export interface Attachment {
  type?: string;
  /** A `model_call`: why the client made it, and one of its two halves. */
  source?: string;
  sent?: { model?: string };
  came?: { requestId?: string; model?: string; usage?: ApiUsage };
  content?: unknown;
  files?: { path?: string; content?: string }[];
  addedNames?: string[];
  addedLines?: string[];
  addedBlocks?: string[];
  systemPrompt?: unknown;
  tools?: ToolDefinition[];
}

/** One line of a Claude Code transcript. Any field may be missing. */
export interface Row {
  type?: string;
  subtype?: string;
  uuid?: string;
  parentUuid?: string | null;
  timestamp?: string;
  sessionId?: string;
  /** A fork marks the rows that it copied with one of these two. */
  requestSessionId?: string;
  forkedFrom?: { sessionId?: string };
  /** The uuid of the row that this one repeats. A prune writes all that it keeps again. */
  copyOf?: string;
  /** `hook` on a row that a plugin made. Of those, only a submitted prompt has a `promptSource`. */
  rowSource?: string;
  promptSource?: string;
  requestId?: string;
  agentId?: string;
  attributionAgent?: string;
  cwd?: string;
  entrypoint?: string;
  isSidechain?: boolean;
  isMeta?: boolean;
  isCompactSummary?: boolean;
  message?: { id?: string; model?: string; content?: Content; usage?: ApiUsage };
  attachment?: Attachment;
  /** A `cost-state`: the client's own totals by model, and when it began to count. */
  modelUsage?: Record<string, Record<string, unknown> | null>;
  startTime?: number;
  /** The system prompt and tools of the requests that follow. */
  shape?: { system?: unknown; tools?: ToolDefinition[] };
  /** Some clients log a subagent's rows inside its parent's progress rows. */
  data?: { type?: string; agentId?: string; message?: Row };
}

/** Row types that say nothing about the conversation. */
export const BOOKKEEPING = new Set([
  'agent-name',
  'agent-setting',
  'ai-title',
  'api-request',
  'api-request-blob',
  'api-request-route',
  'api-request-shape',
  'atis-latch',
  'bridge-session',
  'cost-state',
  'custom-title',
  'file-history-delta',
  'file-history-snapshot',
  'last-prompt',
  'mode',
  'permission-mode',
  'pr-link',
  'progress',
  'queue-operation',
  'summary',
  'tools-used',
  'worktree-state',
]);

/** Attachments that the model never sees, or that the host repeats by itself. */
export const FLEETING_ATTACHMENTS = new Set([
  'agent_listing_delta',
  'command_permissions',
  'deferred_tools_delta',
  'hook_success',
  'hook_system_message',
  'prompt_snapshot',
  'silent_turn_reminder',
  'task_reminder',
  'todo_reminder',
  'total_tokens_reminder',
]);
