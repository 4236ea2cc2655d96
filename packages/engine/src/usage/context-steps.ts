import { hasShrunk, type Miss, missOf } from '@tf/meter/usage';
import type { Thread } from '@tf/transcripts';
import type { LedgerLine } from '../ledger.ts';
import { recordedSizes } from '../replay/sizes.ts';
import { type Part, partsByRequest } from '../replay/spend.ts';
import { cutsIn, PRUNE } from './cuts.ts';
import type { Timeline } from './lifetimes.ts';

/** One request of a conversation. */
export interface ContextStep {
  id: string;
  /** Counts from 1 in its conversation. */
  request: number;
  at: number;
  cost: number;
  /** Its input, by what it carried. The sum is exact, and the split is an estimate. */
  parts: Record<Part, number>;
  /** What rewrote the context just before it. */
  rewrite?: 'prune' | 'compaction';
  miss?: Miss;
}

/** The ids of the requests that come first after a compaction. */
function afterCompactions({ events }: Thread): Set<string> {
  const ids = new Set<string>();
  let isAfter = false;
  for (const event of events) {
    if (event.type === 'compaction') isAfter = true;
    if (event.type !== 'request') continue;
    if (isAfter) ids.add(event.id);
    isAfter = false;
  }
  return ids;
}

/** The requests that a conversation paid for. `ledger` holds the entries of its session. */
export function contextSteps(
  thread: Thread,
  { steps }: Timeline,
  ledger: readonly LedgerLine[],
): ContextStep[] {
  const partsOf = new Map(partsByRequest(thread, recordedSizes(thread.events)));
  const compacted = afterCompactions(thread);
  const prunes = cutsIn(ledger).filter(({ mechanism }) => mechanism === PRUNE);
  return steps.flatMap(({ request, bill, isCounted }, index) => {
    const parts = partsOf.get(request);
    if (!isCounted || !parts) return [];
    const { id, at } = request;
    const before = steps[index - 1]?.bill;
    // A host logs a prune as a compaction, or not at all, and the ledger names no conversation.
    const isPruned =
      before !== undefined &&
      (compacted.has(id) || hasShrunk(before, bill)) &&
      prunes.some((prune) => prune.at >= before.at && prune.at <= at);
    const rewrite = isPruned ? 'prune' : compacted.has(id) ? 'compaction' : undefined;
    const miss = missOf(before, bill);
    return { id, request: index + 1, at, cost: bill.cost, parts, rewrite, miss };
  });
}
