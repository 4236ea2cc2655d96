import { addTo, asWritten, costOf, emptyTally, tallyOf, withLifetime } from '@tf/meter';
import { inputTokens, type RequestEvent, type Usage } from '@tf/transcripts';
import type { ShortCache } from '../short-cache.ts';

/** The bill of one simulated conversation. */
export class Billing {
  readonly tally = emptyTally();
  extraRequests = 0;
  #wasRecordedLong = false;

  constructor(
    private readonly priceAs?: string,
    private readonly shortCache?: ShortCache,
  ) {}

  /** A recorded request with the cache lifetime that it would have asked for. */
  retimed(request: RequestEvent, sentAt: number, isPruned: boolean): RequestEvent {
    const { cacheWrite1h, cacheWrite5m } = request.usage;
    if (cacheWrite1h + cacheWrite5m > 0) this.#wasRecordedLong = cacheWrite1h > 0;
    const choice = this.shortCache?.choose(sentAt, isPruned);
    if (!choice || !this.#wasRecordedLong) return request;
    return { ...request, usage: withLifetime(request.usage, choice.isShort, choice.isLost) };
  }

  add(usage: Usage, { model, at, counted }: RequestEvent): void {
    const pricedAs = this.priceAs ?? model;
    // A request that another file holds is billed there, but for output that it undercounted.
    if (!counted) addTo(this.tally, tallyOf(usage, costOf(usage, pricedAs, at) ?? 0));
    else if (usage.output > counted.output) {
      const output = usage.output - counted.output;
      const rest = { input: 0, cacheRead: 0, cacheWrite5m: 0, cacheWrite1h: 0, output };
      this.tally.cost += costOf(rest, pricedAs, at) ?? 0;
    }
  }

  /** A request that the recording lacks, beside `request`. Returns its usage. */
  addExtra(request: RequestEvent, cached: number, added: number, output: number): Usage {
    const isCached = request.usage.input < inputTokens(request.usage);
    const written = asWritten(isCached ? added : cached + added, request.usage);
    const usage = { ...written, cacheRead: isCached ? cached : 0, output };
    this.add(usage, request);
    if (!request.counted) this.extraRequests++;
    return usage;
  }
}
