import type { Rewritten } from '../protocol.ts';
import { openBatch } from './batches.ts';
import { atBoundary, ifBatchFinished } from './boundary.ts';
import { chooseCache } from './cache-lifetime.ts';
import { ask, tell } from './child.ts';
import { apiMessages, plainRows } from './conversation.ts';
import type { Compaction, Host, On } from './host.ts';
import { beginCopies, endCopies, show } from './screen.ts';
import { beginTurn, canReadStash, setup } from './session.ts';
import { lowerFor, mayBeOurs, restoreFor, settle } from './threshold.ts';

// An empty reason would fall through to a summary.
const SKIP = { skip: 'tforge left this conversation as it is' };

function replaceRows(
  $: Host,
  { agentId, messages: rows }: Compaction,
  { layout, line }: NonNullable<Rewritten>,
) {
  if (agentId) show($, `in a subagent, ${line}`);
  else beginCopies(line);
  return { messages: layout.flatMap((row) => (typeof row === 'number' ? (rows[row] ?? []) : row)) };
}

export function registerPrune(on: On): void {
  on('prompt.submit', async ($, e, next) => {
    await beginTurn($);
    if (e.turnId === undefined)
      await atBoundary($, { isBetweenTurns: true, model: await $.session.model() });
    const result = await next(e);
    // No request follows a prompt that a hook has blocked.
    if (result.drop !== undefined && e.turnId === undefined) await restoreFor($, undefined);
    return result;
  });

  on('turn.start', async ($, e, next) => {
    if (e.agentId) await atBoundary($, { agentId: e.agentId, isBetweenTurns: true });
    return next(e);
  });

  on('turn.step', async function* ($, e, next) {
    const { agentId } = e;
    if (await restoreFor($, agentId)) tell('ignored', { agentId });
    settle(agentId);
    if (!agentId) {
      endCopies($);
      await chooseCache($);
    }
    const [reply, batch] = [next(e), openBatch(agentId)];
    for await (const chunk of reply) {
      if (chunk.kind === 'tool' && chunk.id) batch.unanswered.add(chunk.id);
      yield chunk;
    }
    const result = await reply.result;
    const { usage, toolUses } = result;
    if (usage && (await setup($)))
      tell('answered', { agentId, at: Date.now(), model: usage.model, usage });
    if (toolUses.length === 0) return result;
    batch.tools = toolUses.map(({ name }) => name);
    await ifBatchFinished($, agentId);
    return result;
  });

  on('turn.complete', async ($, e, next) => {
    const { agentId } = e;
    await restoreFor($, agentId);
    if (!agentId) endCopies($);
    const result = await next(e);
    if (!(await setup($))) return result;
    const last = e.reason === 'error' ? await $.session.messages({ last: 1, agentId }) : [];
    const error = 'deny' in last ? '' : (last[0]?.text ?? '');
    if ((await ask($, 'ended', { agentId, error })) && !agentId) {
      // The host may not show a mod its own prompt, so the undoing is asked for here.
      await lowerFor($, agentId);
      $.prompt.submit({ text: 'The last request failed and is fixed. Carry on.' }).catch(() => {});
    }
    return result;
  });

  on('session.compact', { trigger: ['auto', 'precompute'] }, async ($, e, next) => {
    const { agentId, messages } = e;
    if (e.trigger === 'precompute') return mayBeOurs(agentId) ? SKIP : next(e);
    if (await restoreFor($, agentId)) {
      const pruned = await ask($, 'apply', { agentId, rows: plainRows(messages) });
      return pruned ? replaceRows($, e, pruned) : SKIP;
    }
    if (mayBeOurs(agentId)) return SKIP;
    if (!(await canReadStash($))) return next(e);
    const offer = { agentId, rows: plainRows(messages), messages: await apiMessages($, agentId) };
    const pruned = await ask($, 'offer', offer);
    return pruned ? replaceRows($, e, pruned) : next(e);
  }).catch((_$, e, next) => (mayBeOurs(e.agentId) ? SKIP : next(e)));
}
