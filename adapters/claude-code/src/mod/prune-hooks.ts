import type { Boundary, Call, Rewritten, Row } from '../protocol.ts';
import { ask } from './child.ts';
import type { Host, On } from './host.ts';
import { apiMessages, beginTurn, canReadStash, setup } from './session.ts';
import { lowerFor, mayBeOurs, restoreFor, settle } from './threshold.ts';

// An empty reason would fall through to a summary.
const SKIP = { skip: 'tforge left this conversation as it is' };

async function atBoundary(
  $: Host,
  boundary: Boundary,
  calls: Call[] = [],
  chars = 0,
): Promise<void> {
  if (!(await setup($))) return;
  const step = await ask($, 'boundary', { ...boundary, calls, chars });
  const isPrepared =
    step === 'look' &&
    (await canReadStash($)) &&
    (await ask($, 'prepare', { ...boundary, messages: await apiMessages($, boundary.agentId) }));
  if (isPrepared || step === 'compact') await lowerFor($, boundary.agentId);
}

/** Leaves out each tool's stored record, which can be far larger than what the model saw. */
const plainRows = (rows: readonly Row[]): Row[] =>
  rows.map(({ role, text, toolUses, toolResults }) => ({
    role,
    text,
    toolUses: toolUses.map(({ tool_use_id, tool, input }) => ({ tool_use_id, tool, input })),
    toolResults: toolResults?.map(({ tool_use_id, text, isError }) => ({
      tool_use_id,
      text,
      isError,
    })),
  }));

function replaceRows($: Host, rows: readonly Row[], { layout, line }: NonNullable<Rewritten>) {
  $.ui.log(line);
  return { messages: layout.flatMap((row) => (typeof row === 'number' ? (rows[row] ?? []) : row)) };
}

export function registerPrune(on: On): void {
  on('classic.PostToolBatch', async ($, e, next) => {
    const result = await next(e);
    // Shell results reached the engine as they came in.
    const others = e.tool_calls.filter((call) => call.tool_name !== 'Bash');
    const calls = others.map((c) => ({
      id: c.tool_use_id,
      tool: c.tool_name,
      input: c.tool_input,
    }));
    const chars = JSON.stringify(others.map((call) => call.tool_response)).length;
    await atBoundary($, { agentId: e.agent_id, isBetweenTurns: false }, calls, chars);
    return result;
  });

  on('prompt.submit', async ($, e, next) => {
    await beginTurn($);
    if (e.turnId === undefined)
      await atBoundary($, { isBetweenTurns: true, model: await $.session.model() });
    return next(e);
  });

  on('turn.start', async ($, e, next) => {
    if (e.agentId) await atBoundary($, { agentId: e.agentId, isBetweenTurns: true });
    return next(e);
  });

  on('turn.step', async function* ($, e, next) {
    const { agentId } = e;
    if (await restoreFor($, agentId)) await ask($, 'ignored', { agentId });
    settle(agentId);
    const result = yield* next(e);
    const { usage } = result;
    if (usage && (await setup($))) await ask($, 'answered', { agentId, model: usage.model, usage });
    return result;
  });

  on('turn.complete', async ($, e, next) => {
    const { agentId } = e;
    await restoreFor($, agentId);
    const result = await next(e);
    if (e.reason !== 'error' || !(await setup($))) return result;
    const last = await $.session.messages({ last: 1, agentId });
    const text = 'deny' in last ? '' : (last[0]?.text ?? '');
    if ((await ask($, 'failed', { agentId, text })) && !agentId) {
      $.prompt.submit({ text: 'The last request failed and is fixed. Carry on.' }).catch(() => {});
    }
    return result;
  });

  on('session.compact', { trigger: ['auto', 'precompute'] }, async ($, e, next) => {
    const { agentId, messages } = e;
    if (e.trigger === 'precompute') return mayBeOurs(agentId) ? SKIP : next(e);
    if (await restoreFor($, agentId)) {
      const pruned = await ask($, 'apply', { agentId, rows: plainRows(messages) });
      return pruned ? replaceRows($, messages, pruned) : SKIP;
    }
    if (mayBeOurs(agentId)) return SKIP;
    if (!(await canReadStash($))) return next(e);
    const offer = { agentId, rows: plainRows(messages), messages: await apiMessages($, agentId) };
    const pruned = await ask($, 'offer', offer);
    return pruned ? replaceRows($, messages, pruned) : next(e);
  }).catch((_$, e, next) => (mayBeOurs(e.agentId) ? SKIP : next(e)));
}
