import { inputTokens } from '@tf/transcripts/charges';
import type { Bill, Bills } from './bills.ts';
import { HOUR, MINUTE } from './calendar.ts';
import { entry } from './totals.ts';
import { UNLOGGED } from './unlogged.ts';
import { WORKER } from './workers.ts';

/** The requests of each conversation, in order. A subagent's is a conversation of its own. */
export function conversationsIn(bills: Bills): Bill[][] {
  const conversations = new Map<string, Bill[]>();
  bills.forEach((bill) => {
    const { sessionId, subagentId = '' } = bill.origin;
    entry(conversations, `${sessionId} ${subagentId}`, () => []).push(bill);
  });
  return [...conversations.values()].map((requests) => requests.sort((a, b) => a.at - b.at));
}

/** A summary, an advisor's answer or a sum of calls: its usage is no step of a conversation. */
export const isSideCall = ({ subagentId, subagent }: Bill['origin']): boolean =>
  subagentId === 'model-calls' || ['advisor', WORKER, UNLOGGED].includes(subagent ?? '');

export type MissCause = 'expired' | 'idle' | 'model' | 'shrunk' | 'changed';

export interface Miss {
  /**
   * `expired`: a pause outlasted a five-minute cache. `idle`: it outlasted an hour. `model`: the
   * model changed. `shrunk`: a summary or a prune rewrote the context. `changed`: anything else.
   */
  cause: MissCause;
  /** Tokens that the request before had sent, and that were not read from the cache. */
  tokens: number;
  /** What they cost above a cached read. */
  cost: number;
}

/** Caches are kept in blocks, so a little is sent again even on a hit. */
const MIN_MISS_TOKENS = 4096;

/** The rate at which a request paid for input that was not cached. */
export function freshRate(bill: Bill): number {
  const { input, cacheWrite5m, cacheWrite1h, rates } = bill;
  const fresh = input + cacheWrite5m + cacheWrite1h;
  if (!rates || fresh === 0) return rates?.cacheWrite5m ?? 0;
  const cost =
    input * rates.input + cacheWrite5m * rates.cacheWrite5m + cacheWrite1h * rates.cacheWrite1h;
  return cost / fresh;
}

export const hasShrunk = (before: Bill, bill: Bill): boolean =>
  inputTokens(bill) < inputTokens(before) - MIN_MISS_TOKENS;

function causeOf(before: Bill, bill: Bill): MissCause {
  const pause = bill.at - before.at;
  if (pause > HOUR) return 'idle';
  if (bill.origin.model !== before.origin.model) return 'model';
  if (hasShrunk(before, bill)) return 'shrunk';
  const isLongLived = before.cacheWrite1h + bill.cacheWrite1h > 0;
  return pause > 5 * MINUTE && !isLongLived ? 'expired' : 'changed';
}

/** What a request paid to send again what the one before it had sent. */
export function missOf(before: Bill | undefined, bill: Bill): Miss | undefined {
  if (!before) return undefined;
  const tokens = Math.min(inputTokens(before), inputTokens(bill)) - bill.cacheRead;
  if (tokens < MIN_MISS_TOKENS) return undefined;
  const cost = (tokens * (freshRate(bill) - (bill.rates?.cacheRead ?? 0))) / 1e6;
  return { cause: causeOf(before, bill), tokens, cost };
}

/** What a request paid, for each million, for the tokens that the one before it had sent too. */
export function carryRate(before: Bill | undefined, bill: Bill): number {
  const carried = Math.min(inputTokens(before ?? bill), inputTokens(bill));
  const cached = carried > 0 ? Math.min(1, bill.cacheRead / carried) : 0;
  return cached * (bill.rates?.cacheRead ?? 0) + (1 - cached) * freshRate(bill);
}
