const MINUTE = 60_000;
export const CACHE_LIFETIME = { short: 5 * MINUTE, long: 60 * MINUTE };

/** A pause costs the short cache about what this many requests save by it. */
const REQUESTS_PER_PAUSE = 25;

/**
 * Chooses a conversation's cache lifetime. The short one is cheaper to write, and is lost in a
 * pause that the long one outlasts, so it is used while such pauses are rare.
 */
export class ShortCache {
  #isOn = true;
  #lastRequestAt: number | undefined;
  /** Requests since the start, less what each pause cost. The first pause is on credit. */
  #balance = REQUESTS_PER_PAUSE;

  /** Just before a request. `isLost`: it cannot read what the earlier requests wrote as short. */
  choose(at: number, isPruned: boolean): { isShort: boolean; isLost: boolean } {
    const gap = at - (this.#lastRequestAt ?? at);
    const wasShort = this.#isOn;
    const hasExpired = gap > CACHE_LIFETIME[wasShort ? 'short' : 'long'];
    const isPause = gap > CACHE_LIFETIME.short && gap <= CACHE_LIFETIME.long;
    this.#lastRequestAt = at;
    this.#balance += isPause ? 1 - REQUESTS_PER_PAUSE : 1;
    // A request for the long lifetime reads no short entry, so a change waits for a rewrite.
    if (hasExpired || isPruned) this.#isOn = this.#balance >= 0;
    return { isShort: this.#isOn, isLost: wasShort && (hasExpired || !this.#isOn) };
  }
}
