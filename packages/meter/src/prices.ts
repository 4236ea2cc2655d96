import { calcPrice, type ModelPrice } from '@pydantic/genai-prices';
import { inputTokens, type Usage } from '@tf/transcripts';

/** US dollars per million tokens of each kind. */
export type Rates = Usage;

export const DEFAULT_MODEL = 'claude-opus-5-6';

const listPrice = (input: number, output: number, cacheRead: number): ModelPrice => ({
  input_mtok: input,
  output_mtok: output,
  cache_read_mtok: cacheRead,
  cache_write_mtok: input * 1.25,
  cache_write_1h_mtok: input * 2,
});

/** Models newer than the price library, at the rates that Claude Code 2.1.358 itself reports. */
const NEWEST = new Map([
  ['claude-fable-5-2', listPrice(8, 40, 0.2)],
  ['claude-opus-5-6', listPrice(4, 20, 0.2)],
  ['claude-sonnet-5-6', listPrice(2, 10, 0.1)],
]);

const DAY = 86_400_000;
const pricesByDay = new Map<string, ModelPrice | undefined>();

/** Drops what cloud providers and Claude Code put around a model's id. */
const bareId = (model: string): string =>
  model.replace(/^.*anthropic[./]/, '').replace(/\[1m\]$|-v\d(:\d)?$|@\d+$/, '');

function priceOf(model: string, at: number): ModelPrice | undefined {
  const key = `${model} ${Math.floor(at / DAY)}`;
  if (!pricesByDay.has(key)) {
    const id = bareId(model);
    const price =
      NEWEST.get(id.replace(/-\d{8}$/, '')) ??
      calcPrice({}, id, { providerId: 'anthropic', timestamp: new Date(at) })?.model_price;
    pricesByDay.set(key, price);
  }
  return pricesByDay.get(key);
}

/** A model's list rates on a date, for a request of this size. Undefined for an unknown model. */
export function ratesFor(model: string, at: number, contextTokens = 0): Rates | undefined {
  const price = priceOf(model, at);
  if (!price) return undefined;
  const rate = (key: string): number | undefined => {
    const value = price[key];
    if (typeof value !== 'object') return value;
    return value.tiers.findLast((tier) => contextTokens > tier.start)?.price ?? value.base;
  };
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

/** One request's list price in US dollars. Undefined for an unknown model, which is never free. */
export function costOf(usage: Usage, model: string, at: number): number | undefined {
  const rates = ratesFor(model, at, inputTokens(usage));
  if (!rates) return undefined;
  const kinds = Object.keys(rates) as (keyof Usage)[];
  return kinds.reduce((sum, kind) => sum + usage[kind] * rates[kind], 0) / 1e6;
}
