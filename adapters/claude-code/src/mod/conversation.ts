import type { claudeCode } from '@tf/transcripts';
import type { StandingResult } from '../output.ts';
import type { ApiMessage, Row } from '../protocol.ts';
import type { Host } from './host.ts';

type Block = claudeCode.Block;

/** Leaves out each tool's stored record, which can be far larger than what the model saw. */
const plainResult = ({ tool_use_id, text, isError }: StandingResult): StandingResult => ({
  tool_use_id,
  text,
  isError,
});

export const plainRows = (rows: readonly Row[]): Row[] =>
  rows.map(({ role, text, toolUses, toolResults }) => ({
    role,
    text,
    toolUses: toolUses.map(({ tool_use_id, tool, input }) => ({ tool_use_id, tool, input })),
    toolResults: toolResults?.map(plainResult),
  }));

function withoutMedia(block: Block): Block {
  if ('source' in block) return { type: block.type };
  return Array.isArray(block.content)
    ? { ...block, content: block.content.map(withoutMedia) }
    : block;
}

/** The API view folds reminders into the result before them. This parts the two again. */
function unfolded(block: Block, printed: string | undefined): Block[] {
  const { content } = block;
  const core = printed?.trim();
  if (typeof content !== 'string' || !core || !content.startsWith(core)) return [block];
  return [
    { ...block, content: printed },
    { type: 'text', text: content.slice(core.length) },
  ];
}

/** A conversation as the API would get it, less the bytes of its images. */
export async function apiMessages($: Host, agentId?: string): Promise<ApiMessage[]> {
  const messages = await $.session.messages({ as: 'api', agentId });
  const rows = await $.session.messages({ agentId });
  if ('deny' in messages || 'deny' in rows) return [];
  const printed = new Map(
    rows.flatMap((row) => row.toolResults ?? []).map((r) => [r.tool_use_id, r.text]),
  );
  return messages.map(({ role, content }) => ({
    role,
    content: content.flatMap((block) =>
      unfolded(withoutMedia(block), printed.get(block.tool_use_id ?? '')),
    ),
  }));
}

/** The results of some calls, as far as this agent's conversation still holds them. */
export async function standingResults(
  $: Host,
  agentId: string | undefined,
  ids: readonly string[],
): Promise<StandingResult[]> {
  const rows = await $.session.messages({ agentId });
  const results = 'deny' in rows ? [] : rows.flatMap((row) => row.toolResults ?? []);
  return results.filter(({ tool_use_id }) => ids.includes(tool_use_id)).map(plainResult);
}
