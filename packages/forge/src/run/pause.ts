import { setTimeout } from 'node:timers/promises';

/** The waits after a limit that does not say when it lifts. After the last, the run gives up. */
const BACKOFF_MS = [5_000, 20_000, 60_000];

/** A timer stands still while a laptop sleeps, so the clock is looked at this often. */
const TICK_MS = 30_000;

/** Holds all workers back while an account is at its limit, or its API is down. */
export class Pause {
  #until = 0;
  #since = 0;
  #strikes = 0;
  #waitedMs = 0;

  constructor(
    private readonly maxMs: number,
    private readonly backoff: readonly number[] = BACKOFF_MS,
  ) {}

  /** Returns when work may go on, or undefined if that is too far off to wait for. */
  hit(startedAt: number, resetsAt: number | undefined): number | undefined {
    const now = Date.now();
    const isKnown = resetsAt !== undefined && resetsAt > now;
    // Workers that were already running meet the same limit, which is no news.
    if (!isKnown && startedAt <= this.#since) return this.#until;
    const wait = isKnown ? resetsAt - now : this.backoff[this.#strikes++];
    if (wait === undefined) return undefined;
    this.#waitedMs += Math.max(0, now + wait - Math.max(now, this.#until));
    if (this.#waitedMs > this.maxMs) return undefined;
    this.#since = now;
    this.#until = Math.max(this.#until, now + wait);
    return this.#until;
  }

  /** A worker that began after the last pause got through. */
  clear(startedAt: number): void {
    if (startedAt <= this.#since) return;
    this.#strikes = 0;
    this.#waitedMs = 0;
  }

  async over(signal: AbortSignal): Promise<void> {
    while (!signal.aborted && Date.now() < this.#until) {
      const ms = Math.min(TICK_MS, this.#until - Date.now());
      await setTimeout(ms, undefined, { signal }).catch(() => {});
    }
  }
}
