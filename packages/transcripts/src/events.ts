export const AGENTS = ['claude', 'codex', 'gemini', 'opencode'] as const;
export type Agent = (typeof AGENTS)[number];

/** Tokens of one request, by how they are billed. */
export interface Usage {
  input: number;
  cacheRead: number;
  cacheWrite5m: number;
  cacheWrite1h: number;
  output: number;
}

/** What a tool call does, whatever the host names the tool. */
export type Action =
  /** `lines` is absent for a whole read. Its `to` is infinite for one that runs to the end. */
  | { kind: 'read'; path: string; lines?: { from: number; to: number }; isUnnumbered?: boolean }
  | { kind: 'write'; path: string; after: string }
  /** `morePaths`: the other files of a patch. `before` and `after` then hold the text of all. */
  | { kind: 'edit'; path: string; before: string; after: string; morePaths?: string[] }
  /** `isBounded`: it runs in the background, or under a time limit that the agent chose. */
  | { kind: 'shell'; command: string; isBounded?: boolean }
  | { kind: 'lookup'; subject: string }
  /** Plans, todo lists, questions, skills, subagents and every tool that is not known. */
  | { kind: 'record'; title?: string };

/** What an action is about: its file, its command line or what it looks up. */
export function subjectOf(action: Action): string {
  if (action.kind === 'record') return '';
  if (action.kind === 'shell') return action.command;
  return action.kind === 'lookup' ? action.subject : action.path;
}

export interface ToolCall {
  id: string;
  tool: string;
  input: Record<string, unknown>;
  action: Action;
}

export interface ToolResult {
  text: string;
  isError: boolean;
  /** It holds more than tool text: an image, a loaded tool, or words of the user's. */
  isOpaque: boolean;
  /** It says only that this background task has started. The report comes in a later message. */
  startedTask?: string;
  /** This background task had stopped, and is running again. */
  resumedTask?: string;
}

/** What the model said in answer to one request. */
export interface Reply {
  /** The size of its thinking in characters, estimated where the text is hidden. */
  thinkingChars: number;
  text: string;
  calls: ToolCall[];
}

export interface RequestEvent extends Reply {
  type: 'request';
  at: number;
  id: string;
  model: string;
  usage: Usage;
  /** Set on a request that an earlier file also holds, such as a fork's parent: what it counted. */
  counted?: Usage;
}

/** Times are in milliseconds since the epoch. */
export type ThreadEvent =
  | RequestEvent
  | ({ type: 'result'; at: number; callId: string } & ToolResult)
  | { type: 'prompt'; at: number; text: string }
  /** Lasting text that the host added: instructions, a skill, a queued message, a hook's context. */
  | { type: 'context'; at: number; text: string }
  /** `kept`: the ids of the calls whose results it left as they were, where the log says so. */
  | { type: 'compaction'; at: number; kept?: Set<string> };

/** Something that the host sends with every request, before the conversation itself. */
export interface PrefixPart {
  kind: 'system' | 'tools' | 'mcp' | 'skill' | 'agents' | 'instructions';
  /** The server, the skill or the file. Empty for the other kinds. */
  name: string;
  chars: number;
}

/** The server of an MCP tool. Gemini's names do not say where a server's ends, so it is a guess. */
export const mcpServerOf = (tool: string): string | undefined =>
  (/^mcp__(.+?)__/.exec(tool) ?? /^mcp_([^_]+)_/.exec(tool))?.[1];

/** One conversation with the model: a session's main one, or a subagent's. */
export interface Thread {
  agent: Agent;
  sessionId: string;
  /** The name of the project's folder among the host's logs. */
  project: string;
  cwd: string;
  agentId?: string;
  isHeadless: boolean;
  events: ThreadEvent[];
  /** As much of the fixed prefix as the host logged. */
  prefix?: PrefixPart[];
  /** What a compaction put in the place of results, by their call's id. A prune's are its notes. */
  restatedResults?: Map<string, string>;
}

/** All the input that a request sent. */
export const inputTokens = (usage: Usage): number =>
  usage.input + usage.cacheRead + usage.cacheWrite5m + usage.cacheWrite1h;
