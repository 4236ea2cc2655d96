import { inputTokens, type Usage } from '@tf/transcripts';

export interface Tally {
  /** All input sent, cached or not. */
  tokens: number;
  /** US dollars at list prices, for the models that have one. */
  cost: number;
  requests: number;
}

export const emptyTally = (): Tally => ({ tokens: 0, cost: 0, requests: 0 });

export const tallyOf = (usage: Usage, cost: number): Tally => ({
  tokens: inputTokens(usage),
  cost,
  requests: 1,
});

export function addTo(total: Tally, more: Tally, sign = 1): Tally {
  total.tokens += sign * more.tokens;
  total.cost += sign * more.cost;
  total.requests += sign * more.requests;
  return total;
}
