import { costAt, type Rates } from '@tf/meter';
import { inputTokens, type Usage } from '@tf/transcripts';

/** The share of its bill that a conversation may stake on a prune, beside what earlier ones saved. */
const SHARE_AT_STAKE = 0.01;

/** What a typical request adds to the context. */
const TOKENS_PER_REQUEST = 2000;

/** A request that is this much smaller than the last, with no prune between, follows a summary. */
const SHRINKS_AT_SUMMARY = 0.25;

/** Rates are for a million tokens. */
const priceOf = (usage: Usage, rates: Rates): number => costAt(usage, rates) * 1e6;

/** What a conversation has cost and what its prunes have saved, in tokens times their rates. */
export class Account {
  #spent = 0;
  #saved = 0;
  #removedTokens = 0;
  #isPaidFor = false;
  #lastInput = 0;

  get stake(): number {
    return SHARE_AT_STAKE * this.#spent + Math.max(0, this.#saved);
  }

  addRequest(usage: Usage, rates: Rates): void {
    const { cacheRead } = usage;
    const input = inputTokens(usage);
    if (!this.#isPaidFor && input < this.#lastInput * (1 - SHRINKS_AT_SUMMARY)) this.startOver();
    this.#lastInput = input;
    this.#spent += priceOf(usage, rates);
    const written = input - cacheRead;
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

  /** A summary would have dropped the removed text too, so from there on it saves nothing. */
  startOver(): void {
    this.#spent = this.#saved = this.#removedTokens = 0;
  }

  /** `outlay` settles the next request. */
  addPrune(tokens: number, outlay: number): void {
    this.#removedTokens += tokens;
    this.#saved -= outlay;
    this.#isPaidFor = true;
  }
}
