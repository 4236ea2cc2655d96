import { stampOf } from '@tf/engine/usage-log';
import { billsWhere, bySession, findSession } from '@tf/meter/usage';
import type { Thread } from '@tf/transcripts';
import { type Context, text } from './query.ts';
import { currentUsage } from './usage.ts';

export const SESSION = { id: text(200) };

/** A session's requests. `stamp` changes only when this session does. */
export async function sessionNamed(id: string, context: Context) {
  const { log } = await currentUsage(context);
  const candidates = billsWhere(log.bills, ({ origin }) => origin.sessionId.startsWith(id));
  const group = findSession(bySession(candidates), id);
  const bills = billsWhere(candidates, ({ origin }) => origin.sessionId === group.key);
  const files = new Set<string>();
  bills.forEach(({ file }) => void files.add(file));
  const stamp = [group.key, group.totals.requests, group.totals.cost, stampOf([...files])].join();
  return { log, bills, group, stamp };
}

/** The same for a conversation in every reading of its session. */
export const keyOf = ({ agentId = 'main', events }: Thread): string =>
  `${agentId} ${events.find((event) => event.type === 'request')?.id}`;
