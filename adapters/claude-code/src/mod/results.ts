import type { claudeCode } from '@tf/transcripts';
import type { Call, From, Params } from '../protocol.ts';
import { batchOf } from './batches.ts';
import { ask } from './child.ts';
import { standingResults } from './conversation.ts';
import type { Host } from './host.ts';
import { canReadStash } from './session.ts';

type Block = claudeCode.Block;

/** Calls whose result is still to come. A compaction appends old results again. */
export const running = new Map<string, Call>();

/** Of a result in several blocks, only the longest text can be replaced. Images stay as they are. */
function mainText({ content = '' }: Block) {
  if (typeof content === 'string') return { text: content, withText: (text: string) => text };
  const [longest] = content.toSorted((a, b) => (b.text?.length ?? 0) - (a.text?.length ?? 0));
  return {
    text: longest?.text ?? '',
    withText: (text: string) => content.map((one) => (one === longest ? { ...one, text } : one)),
  };
}

async function askAbout($: Host, result: Params<'result'>) {
  let reply = await ask($, 'result', result);
  while (reply?.isPending) reply = await ask($, 'result', { ...result, text: '' });
  if (!reply?.wants) return reply;
  const earlier = await standingResults($, result.agentId, reply.wants);
  return ask($, 'result', { ...result, earlier });
}

/** A tool result as the engine wants it shown. */
export async function shown($: Host, { agentId }: From, block: Block): Promise<Block> {
  const call = running.get(block.tool_use_id ?? '');
  if (!call) return block;
  running.delete(call.id);
  const { text, withText } = mainText(block);
  const isError = block.is_error === true;
  const reply = await askAbout($, { agentId, call, text, isError, canRead: await canReadStash($) });
  const batch = batchOf(agentId);
  if (batch) batch.isPruneDue = reply?.isPruneDue;
  return reply?.text ? { ...block, content: withText(reply.text) } : block;
}
