import type { Boundary } from '../protocol.ts';
import { type Batch, takeFinished } from './batches.ts';
import { ask } from './child.ts';
import { apiMessages } from './conversation.ts';
import type { Host } from './host.ts';
import { canReadStash, follow, setup } from './session.ts';
import { lowerFor } from './threshold.ts';

/** Just before a request: asks the engine whether to prune, and if so the host to compact. */
export async function atBoundary($: Host, boundary: Boundary, batch?: Batch): Promise<void> {
  if (!(await setup($))) return;
  const { calls = [], chars = 0 } = batch ?? {};
  const step = await ask($, 'boundary', { ...boundary, calls, chars });
  const isPrepared =
    step === 'look' &&
    (await canReadStash($)) &&
    (await ask($, 'prepare', { ...boundary, messages: await apiMessages($, boundary.agentId) }));
  if (isPrepared || step === 'compact') await lowerFor($, boundary.agentId);
}

export async function ifBatchFinished($: Host, agentId: string | undefined): Promise<void> {
  const batch = takeFinished(agentId);
  if (!batch || (batch.isPruneDue === false && batch.calls?.length === 0)) return;
  if (batch.calls?.some(({ tool }) => tool.endsWith('Worktree'))) await follow($);
  await atBoundary($, { agentId, isBetweenTurns: false }, batch);
}
