import type { Usage } from '@tf/transcripts';

/** US dollars per million tokens of each kind. */
export type Rates = Usage;

type Rate = number | { base: number; tiers: { start: number; price: number }[] };

/** A model's price, in the price library's terms. A rate may rise with the size of the prompt. */
export type Price = Record<string, Rate | undefined>;

/** A model's prices, oldest first, each with the time from which it holds. */
export type Schedule = { from: number; price: Price }[];

const anthropicPrice = (input: number, output: number, cacheRead: number): Price => ({
  input_mtok: input,
  output_mtok: output,
  cache_read_mtok: cacheRead,
  cache_write_mtok: input * 1.25,
  cache_write_1h_mtok: input * 2,
  web_searches_kcount: 10,
});

/** Models newer than the price library, at the rates that Claude Code 2.1.358 itself reports. */
const NEWEST = new Map([
  ['claude-fable-5-2', anthropicPrice(8, 40, 0.2)],
  ['claude-opus-5-6', anthropicPrice(4, 20, 0.2)],
  ['claude-sonnet-5-6', anthropicPrice(2, 10, 0.1)],
]);

/** Drops what cloud providers and Claude Code put around a model's id. */
export const bareId = (model: string): string =>
  model.replace(/^.*anthropic[./]/, '').replace(/\[1m\]$|-v\d(:\d)?$|@\d+$/, '');

export const undatedId = (model: string): string => bareId(model).replace(/-\d{8}$/, '');

export function newestSchedule(model: string): Schedule | undefined {
  const price = NEWEST.get(undatedId(model));
  return price && [{ from: 0, price }];
}

export const priceAt = (schedule: Schedule, at: number): Price | undefined =>
  (schedule.findLast(({ from }) => from <= at) ?? schedule[0])?.price;

/** The prompt sizes above which one of a price's rates changes, smallest first. */
export function tierStarts(price: Price): number[] {
  const tiers = Object.values(price).flatMap((rate) =>
    typeof rate === 'object' ? rate.tiers : [],
  );
  return [...new Set(tiers.map(({ start }) => start))].sort((a, b) => a - b);
}

export function rateOf(price: Price, key: string, contextTokens: number): number | undefined {
  const rate = price[key];
  if (typeof rate !== 'object') return rate;
  return rate.tiers.findLast((tier) => contextTokens > tier.start)?.price ?? rate.base;
}

export function ratesOf(price: Price, contextTokens: number): Rates | undefined {
  const rate = (key: string) => rateOf(price, key, contextTokens);
  const input = rate('input_mtok');
  const output = rate('output_mtok');
  if (input === undefined || output === undefined) return undefined;
  return {
    input,
    output,
    cacheRead: rate('cache_read_mtok') ?? input,
    cacheWrite5m: rate('cache_write_mtok') ?? input,
    cacheWrite1h: rate('cache_write_1h_mtok') ?? input * 2,
  };
}

export const costAt = (usage: Usage, rates: Rates): number =>
  (usage.input * rates.input +
    usage.output * rates.output +
    usage.cacheRead * rates.cacheRead +
    usage.cacheWrite5m * rates.cacheWrite5m +
    usage.cacheWrite1h * rates.cacheWrite1h) /
  1e6;
