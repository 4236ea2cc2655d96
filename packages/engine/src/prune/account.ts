import { costAt, type Rates } from '@tf/meter';
import { inputTokens, type Usage } from '@tf/transcripts';

/** The share of its bill that a conversation may stake on a prune, beside what earlier ones saved. */
const SHARE_AT_STAKE = 0.01;

/** What a typical request adds to the context. */
const TOKENS_PER_REQUEST = 2000;

/** Rates are for a million tokens. */
const priceOf = (usage: Usage, rates: Rates): number => costAt(usage, rates) * 1e6;

/** What a conversation has cost and what its prunes have saved, in tokens times their rates. */
export class Account {
  #spent = 0;
  #saved = 0;
  #removedTokens = 0;
  #isPaidFor = false;

  get stake(): number {
    return SHARE_AT_STAKE * this.#spent + Math.max(0, this.#saved);
  }

  addRequest(usage: Usage, rates: Rates): void {
    const { cacheRead } = usage;
    this.#spent += priceOf(usage, rates);
    const written = inputTokens(usage) - cacheRead;
    // On a miss, the removed text would have been written again with the rest.
    const rate =
      written > cacheRead
        ? priceOf({ ...usage, cacheRead: 0, output: 0 }, rates) / written
        : rates.cacheRead;
    if (!this.#isPaidFor) this.#saved += this.#removedTokens * rate;
    this.#isPaidFor = false;
  }

  /** An estimate of what an earlier run spent on building up this context. */
  addHistory(contextTokens: number, rates: Rates): void {
    const reads = contextTokens / TOKENS_PER_REQUEST / 2;
    this.#spent += contextTokens * (rates.cacheWrite5m + reads * rates.cacheRead);
  }

  /** `outlay` settles the next request. */
  addPrune(tokens: number, outlay: number): void {
    this.#removedTokens += tokens;
    this.#saved -= outlay;
    this.#isPaidFor = true;
  }
}
