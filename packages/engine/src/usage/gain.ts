import { DEFAULT_MODEL } from '@tf/meter';
import {
  type Bill,
  type Bills,
  billsWhere,
  type Calendar,
  conversationsIn,
  entry,
  type Filter,
  isSideCall,
} from '@tf/meter/usage';
import { groupBy } from '@tf/text';
import type { LedgerLine } from '../ledger.ts';
import { creditConversation } from './credit.ts';
import { type Cut, cutsIn, FETCHED, sizeOf } from './cuts.ts';
import { Ranking, sumBy } from './ranking.ts';

/** A net saving. Below zero it is a cost. */
export interface Saving {
  /** How many times it acted. */
  events: number;
  /** The size of what it took out, counted once. */
  cutTokens: number;
  /** Input that was not sent, over all the requests that would have carried it. */
  tokens: number;
  cost: number;
}

export interface Gain {
  totals: Saving & {
    /** What the same sessions were billed. */
    billed: number;
    /** The share of what they would have been billed that was saved. */
    share: number;
  };
  daily: (Saving & { date: string })[];
  mechanisms: (Saving & { name: string })[];
  fetchedBack: { cuts: number; fetches: number; rate: number };
  /** Events in sessions with no usage on record. They have a size, and no price. */
  unpricedEvents: number;
}

/** A cut is in the conversation that made the latest request before it.  */
function cutsByConversation(conversations: readonly Bill[][], cuts: readonly Cut[]) {
  const requests = conversations
    .flatMap((bills) => bills.map(({ at }) => ({ at, bills })))
    .sort((a, b) => a.at - b.at);
  const main = conversations.find(([first]) => !first?.origin.subagentId) ?? conversations[0];
  const owners = new Map<Bill[] | undefined, Cut[]>();
  let next = 0;
  for (const cut of cuts) {
    while ((requests[next]?.at ?? Number.POSITIVE_INFINITY) <= cut.at) next++;
    const latest = requests[next - 1]?.bills;
    const isOver = (latest?.at(-1)?.at ?? 0) <= cut.at;
    entry(owners, isOver ? main : latest, () => []).push(cut);
  }
  return owners;
}

const NONE: Saving = { events: 0, cutTokens: 0, tokens: 0, cost: 0 };

/** What tforge did, from its ledger, priced by the requests that the sessions really made. */
export function gainOf(
  ledger: readonly LedgerLine[],
  all: Bills,
  calendar: Calendar,
  { since = '', until = '9999' }: Pick<Filter, 'since' | 'until'> = {},
): Gain {
  const isInRange = (at: number) => calendar.dayOf(at) >= since && calendar.dayOf(at) <= until;
  const [daily, mechanisms] = [
    new Ranking<Gain['daily'][0]>(),
    new Ranking<Gain['mechanisms'][0]>(),
  ];
  const credit = (at: number, name: string, saving: Partial<Saving>) => {
    if (!isInRange(at)) return;
    daily.add({ date: calendar.dayOf(at), ...NONE, ...saving });
    mechanisms.add({ name, ...NONE, ...saving });
  };

  const lines = groupBy(
    ledger.toSorted((a, b) => a.at - b.at),
    ({ session }) => session,
  );
  const bills = billsWhere(all, ({ origin }) => lines.has(origin.sessionId) && !isSideCall(origin));
  const sessions = groupBy(conversationsIn(bills), ([first]) => first?.origin.sessionId ?? '');
  const counted: Cut[] = [];
  let unpricedEvents = 0;
  for (const [session, entries] of lines) {
    const conversations = sessions.get(session) ?? [];
    const cuts = cutsIn(entries);
    const owners = cutsByConversation(conversations, cuts);
    for (const requests of conversations)
      creditConversation(requests, owners.get(requests) ?? [], entries, credit);
    for (const [owner, own] of owners) {
      for (const cut of own.filter(({ at }) => isInRange(at))) {
        credit(cut.at, cut.mechanism, {
          events: 1,
          cutTokens: sizeOf(cut, owner?.[0]?.origin.model ?? DEFAULT_MODEL),
        });
        counted.push(cut);
        if (!owner?.[0]?.isPriced) unpricedEvents++;
      }
    }
  }

  let billed = 0;
  all.forEach(({ at, origin, cost }) => {
    if (lines.has(origin.sessionId) && isInRange(at)) billed += cost;
  });
  const rounded = <Row extends Saving>(row: Row): Row => ({
    ...row,
    cutTokens: Math.round(row.cutTokens),
    tokens: Math.round(row.tokens),
  });
  const rows = mechanisms.rows();
  const sum = (field: keyof Saving) => sumBy(rows, (row) => row[field]);
  const cost = sum('cost');
  const cuts = sumBy(counted, ({ results }) => results);
  const fetches = counted.filter(({ mechanism }) => mechanism === FETCHED).length;
  return {
    totals: rounded({
      events: sum('events'),
      cutTokens: sum('cutTokens'),
      tokens: sum('tokens'),
      cost,
      billed,
      share: cost / (billed + cost || 1),
    }),
    daily: daily
      .rows()
      .map(rounded)
      .sort((a, b) => (a.date < b.date ? -1 : 1)),
    mechanisms: rows.map(rounded),
    fetchedBack: { cuts, fetches, rate: fetches / (cuts || 1) },
    unpricedEvents,
  };
}
