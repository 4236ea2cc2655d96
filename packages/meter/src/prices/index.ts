import { inputTokens, type Usage } from '@tf/transcripts';
import { librarySchedule } from './library.ts';
import { costAt, newestSchedule, priceAt, type Rates, ratesOf, type Schedule } from './rates.ts';

export const DEFAULT_MODEL = 'claude-opus-5-6';

const schedules = new Map<string, Schedule>();

/** A model's list rates on a date, for a request of this size. Undefined if it is unknown. */
export function ratesFor(model: string, at: number, contextTokens = 0): Rates | undefined {
  const schedule = schedules.get(model) ?? newestSchedule(model) ?? librarySchedule(model);
  schedules.set(model, schedule);
  const price = priceAt(schedule, at);
  return price && ratesOf(price, contextTokens);
}

/** One request's list price in US dollars. Undefined for an unknown model, which is never free. */
export function costOf(usage: Usage, model: string, at: number): number | undefined {
  const rates = ratesFor(model, at, inputTokens(usage));
  return rates && costAt(usage, rates);
}
