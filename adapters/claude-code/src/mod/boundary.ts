import type { Boundary } from '../protocol.ts';
import { takeFinished } from './batches.ts';
import { ask } from './child.ts';
import { apiMessages } from './conversation.ts';
import type { Host } from './host.ts';
import { canReadStash, follow, setup } from './session.ts';
import { lowerFor } from './threshold.ts';

/** Just before a request: asks the engine whether to prune, and if so the host to compact. */
export async function atBoundary($: Host, boundary: Boundary): Promise<void> {
  if (!(await setup($))) return;
  const step = await ask($, 'boundary', boundary);
  const isPrepared =
    step === 'look' &&
    (await canReadStash($)) &&
    (await ask($, 'prepare', { ...boundary, messages: await apiMessages($, boundary.agentId) }));
  if (isPrepared || step === 'compact') await lowerFor($, boundary.agentId);
}

export async function ifBatchFinished($: Host, agentId: string | undefined): Promise<void> {
  const batch = takeFinished(agentId);
  if (batch?.tools?.some((tool) => tool.endsWith('Worktree'))) await follow($);
  if (batch && batch.isPruneDue !== false) await atBoundary($, { agentId, isBetweenTurns: false });
}
