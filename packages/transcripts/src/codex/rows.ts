/** Input includes what was read from and written to the cache, and output includes reasoning. */
export interface TokenUsage {
  input_tokens?: number;
  cached_input_tokens?: number;
  cache_write_input_tokens?: number;
  output_tokens?: number;
  reasoning_output_tokens?: number;
}

export interface Window {
  used_percent?: number;
  window_minutes?: number;
  resets_at?: number;
}

export type Text = string | { text?: string }[];

interface Spawn {
  parent_thread_id?: string;
  agent_role?: string;
}

export interface Payload {
  type?: string;
  id?: string;
  cwd?: string;
  model?: string;
  forked_from_id?: string;
  source?: string | { subagent?: string | { thread_spawn?: Spawn } };
  thread_id?: string;
  response_id?: string;
  usage?: TokenUsage;
  info?: { total_token_usage?: TokenUsage; last_token_usage?: TokenUsage } | null;
  rate_limits?: { limit_id?: string; primary?: Window | null; secondary?: Window | null } | null;
  base_instructions?: { text?: string };
  role?: string;
  content?: Text | null;
  name?: string;
  namespace?: string;
  call_id?: string;
  arguments?: string;
  input?: string;
  output?: Text;
  tools?: unknown;
}

/** One line of a Codex rollout. Any field may be missing. */
export interface Row {
  timestamp?: string;
  type?: string;
  payload?: Payload;
}
