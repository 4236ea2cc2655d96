// A prune is asked for once a reply has ended and all its calls are answered, in either order.
// The host has a hook for that moment, but it would add milliseconds to every tool call.

export interface Batch {
  /** The tools that were called, once the reply has ended. */
  tools?: string[];
  unanswered: Set<string>;
  /** The engine's word with the latest result. */
  isPruneDue?: boolean;
}

const batches = new Map<string | undefined, Batch>();

export function openBatch(agentId: string | undefined): Batch {
  const batch: Batch = { unanswered: new Set() };
  batches.set(agentId, batch);
  return batch;
}

export const batchOf = (agentId: string | undefined): Batch | undefined => batches.get(agentId);

/** Gives out a conversation's batch once, when it is complete. */
export function takeFinished(agentId: string | undefined): Batch | undefined {
  const batch = batches.get(agentId);
  if (!batch?.tools || batch.unanswered.size > 0) return undefined;
  batches.delete(agentId);
  return batch;
}
