import { setTimeout as sleep } from 'node:timers/promises';
import type { ResultReply } from '../protocol.ts';

/** Well under the time after which the mod takes the engine for dead. */
const SLICE_MS = 2000;

const underWay = new Map<string, Promise<ResultReply>>();

/** For work that waits on a model: the mod is told to ask again, until the work is done. */
export async function inSlices(
  callId: string,
  start: () => Promise<ResultReply>,
): Promise<ResultReply> {
  const work = underWay.get(callId) ?? start();
  underWay.delete(callId);
  const reply = await Promise.race([work, sleep(SLICE_MS, undefined, { ref: false })]);
  if (!reply) underWay.set(callId, work);
  return reply ?? { isPending: true };
}
