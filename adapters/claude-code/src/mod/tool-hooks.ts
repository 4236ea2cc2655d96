import type { claudeCode } from '@tf/transcripts';
import type { Call } from '../protocol.ts';
import { batchOf } from './batches.ts';
import { ifBatchFinished } from './boundary.ts';
import { ask, tell } from './child.ts';
import type { Host, On, ToolCall, ToolOutcome } from './host.ts';
import { canReadStash, isAllowed, setup } from './session.ts';

/** Commands whose result is still to come. A compaction appends old results again. */
const running = new Map<string, Call>();

async function shortened($: Host, agentId: string | undefined, block: claudeCode.Block) {
  const { tool_use_id: id = '', content } = block;
  const [call, batch] = [running.get(id), batchOf(agentId)];
  if (!call || !running.delete(id) || typeof content !== 'string') {
    if (batch?.unanswered.has(id) && typeof content === 'string') batch.chars += content.length;
    return block;
  }
  const answer = await ask($, 'shellResult', {
    agentId,
    call,
    text: content,
    isError: block.is_error === true,
    canRead: await canReadStash($),
  });
  if (batch) batch.isPruneDue = answer?.isPruneDue;
  return answer?.text ? { ...block, content: answer.text } : block;
}

function noteSeen(
  { agentId, file_path, notebook_path }: ToolCall,
  result: ToolOutcome,
  at: number,
): void {
  if (result.isError || result.deny !== undefined) return;
  tell('saw', { agentId, path: String(file_path ?? notebook_path), at });
}

export function registerTools(on: On): void {
  on('tool.call', { tool: ['Bash', 'Write', 'Edit', 'NotebookEdit'] }, async ($, e, next) => {
    if (!(await setup($))) return next(e);
    const { tool, tool_use_id: id, agentId, ...input } = e;
    const call = { tool, input };
    // A command is refused only for holding a note, so most are spared the trip.
    const mayBeRefused = tool !== 'Bash' || String(input.command).includes('[tforge: ');
    const answer = mayBeRefused ? await ask($, 'beforeCall', { agentId, call }) : undefined;
    const { refusal, reread } = answer ?? {};
    if (refusal) return { deny: refusal };
    // A mod's own calls are not held to the user's rules, so it asks for their verdict first.
    if (reread && (await isAllowed($, 'Read', { file_path: reread }))) {
      await $.tool.call({ tool: 'Read', file_path: reread, limit: 1 });
    }
    if (tool === 'Bash') running.set(id, call);
    const result = await next(e);
    if (tool !== 'Bash') noteSeen(e, result, Date.now());
    return result;
  });

  on('tool.call', { tool: 'Read' }, async ($, e, next) => {
    const [path, at] = [String(e.file_path), Date.now()];
    if (!(await setup($))) return next(e);
    // The host moves a session's stash when it enters a worktree, but old notes stay as they are.
    const file_path = path.includes('tf-') ? await ask($, 'locate', { path }) : undefined;
    if (file_path && (await isAllowed($, 'Read', { file_path }))) {
      return $.tool.call({ tool: 'Read', file_path, offset: e.offset, limit: e.limit });
    }
    const result = await next(e);
    noteSeen(e, result, at);
    return result;
  });

  on('session.append', { door: 'tool-result' }, async ($, e, next) => {
    const { agentId, message } = e;
    const content = await Promise.all(message.content.map((block) => shortened($, agentId, block)));
    for (const { tool_use_id: id = '' } of content) batchOf(agentId)?.unanswered.delete(id);
    await ifBatchFinished($, agentId);
    const isSame = content.every((block, index) => block === message.content[index]);
    return next(isSame ? e : { ...e, message: { ...message, content } });
  });
}
