import type { ApiUsage, Content } from './blocks.ts';

/** One line of a Claude Code transcript. Any field may be missing. */
export interface Row {
  type?: string;
  subtype?: string;
  uuid?: string;
  parentUuid?: string | null;
  timestamp?: string;
  sessionId?: string;
  agentId?: string;
  cwd?: string;
  entrypoint?: string;
  isSidechain?: boolean;
  isMeta?: boolean;
  isCompactSummary?: boolean;
  message?: { id?: string; model?: string; content?: Content; usage?: ApiUsage };
  attachment?: { type?: string };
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
