import type { Block } from './api.ts';

export interface ReplyFacts {
  id: string;
  at?: string | number;
  model?: string;
  sessionId?: string;
  agentId?: string;
  content?: Block[];
  input?: number;
  write5m?: number;
  write1h?: number;
  read?: number;
  output?: number;
  /** More of the usage, such as its `speed`. */
  usage?: object;
}

/** A reply's row, with its keys in the order in which Claude Code writes them. */
export function replyRow(facts: ReplyFacts) {
  const { id, at = '2026-11-02T10:00:00Z', model = 'claude-opus-5-6', content = [] } = facts;
  const { input = 0, write5m = 0, write1h = 0, read = 0, output = 0, agentId } = facts;
  const usage = {
    input_tokens: input,
    cache_creation_input_tokens: write5m + write1h,
    cache_read_input_tokens: read,
    output_tokens: output,
    service_tier: 'standard',
    cache_creation: { ephemeral_1h_input_tokens: write1h, ephemeral_5m_input_tokens: write5m },
    ...facts.usage,
  };
  return {
    parentUuid: 'parent',
    isSidechain: agentId !== undefined,
    agentId,
    message: { id, type: 'message', role: 'assistant', model, content, usage },
    requestId: `req-${id}`,
    type: 'assistant',
    uuid: `row-${id}-${output}`,
    timestamp: new Date(at).toISOString(),
    cwd: '/work/shop',
    sessionId: facts.sessionId ?? 'session',
  };
}

export const userRow = (content: string | object[]) => ({
  parentUuid: 'parent',
  type: 'user',
  message: { role: 'user', content },
});

export const jsonLines = (rows: readonly unknown[]): string =>
  rows.map((row) => `${JSON.stringify(row)}\n`).join('');
