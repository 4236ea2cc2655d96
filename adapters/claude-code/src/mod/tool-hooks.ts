import type { Call } from '../protocol.ts';
import { batchOf } from './batches.ts';
import { ifBatchFinished } from './boundary.ts';
import { ask, tell } from './child.ts';
import type { Host, On, ToolOutcome } from './host.ts';
import { running, shown } from './results.ts';
import { isAllowed, setup } from './session.ts';

const WRITERS = ['Write', 'Edit', 'NotebookEdit'];

/** Asks the guards, and renews the host's record of a read where a prune made it forget. */
async function refusalOf($: Host, agentId: string | undefined, call: Call) {
  const { refusal, reread } = (await ask($, 'beforeCall', { agentId, call })) ?? {};
  // A mod's own calls are not held to the user's rules, so it asks for their verdict first.
  if (reread && (await isAllowed($, 'Read', { file_path: reread }))) {
    await $.tool.call({ tool: 'Read', file_path: reread, limit: 1 });
  }
  return refusal;
}

/** The host moves a session's stash when it enters a worktree, but old notes stay as they are. */
async function readMoved($: Host, { input }: Call): Promise<ToolOutcome | undefined> {
  const path = String(input.file_path);
  const file_path = path.includes('tf-') ? await ask($, 'locate', { path }) : undefined;
  if (!file_path || !(await isAllowed($, 'Read', { file_path }))) return undefined;
  return $.tool.call({ tool: 'Read', file_path, offset: input.offset, limit: input.limit });
}

export function registerTools(on: On): void {
  on('tool.call', async ($, e, next) => {
    const refusable = (await setup($))?.refusable;
    if (refusable === undefined) return next(e);
    const { tool, tool_use_id: id, agentId, ...input } = e;
    const call = { id, tool, input };
    const isWriter = WRITERS.includes(tool);
    // Most commands cannot be refused, and are spared the trip.
    const isGuarded = isWriter || (tool === 'Bash' && RegExp(refusable).test(`${input.command}`));
    const deny = isGuarded ? await refusalOf($, agentId, call) : undefined;
    if (deny) return { deny };

    running.set(id, call);
    const startedAt = Date.now();
    const result = (tool === 'Read' && (await readMoved($, call))) || (await next(e));
    if ((isWriter || tool === 'Read') && !result.isError && result.deny === undefined) {
      const path = String(input.file_path ?? input.notebook_path);
      tell('saw', { agentId, path, at: isWriter ? Date.now() : startedAt });
    }
    return result;
  });

  on('session.append', { door: 'tool-result' }, async ($, e, next) => {
    const { agentId, message } = e;
    const content = await Promise.all(message.content.map((block) => shown($, e, block)));
    for (const { tool_use_id: id = '' } of content) batchOf(agentId)?.unanswered.delete(id);
    await ifBatchFinished($, agentId);
    const isSame = content.every((block, index) => block === message.content[index]);
    return next(isSame ? e : { ...e, message: { ...message, content } });
  });
}
