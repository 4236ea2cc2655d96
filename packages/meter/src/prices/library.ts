import { calcPrice } from '@pydantic/genai-prices';
import { bareId, type Price, type Schedule } from './rates.ts';

const MAKERS: [RegExp, string][] = [
  [/^(gpt|o\d|codex)/, 'openai'],
  [/^gemini/, 'google'],
];

const makerOf = (model: string): string =>
  MAKERS.find(([pattern]) => pattern.test(model))?.[1] ?? 'anthropic';

/** A model's dated list prices. Empty for one that the library does not know. */
export function librarySchedule(model: string, providerId = makerOf(model)): Schedule {
  const prices = calcPrice({}, bareId(model), { providerId })?.model.prices ?? [];
  if (!Array.isArray(prices)) return [{ from: 0, price: prices as Price }];
  return prices.flatMap(({ constraint, prices: price }) => {
    if (constraint && constraint.type !== 'start_date') return [];
    return { from: constraint ? Date.parse(constraint.start_date) : 0, price: price as Price };
  });
}
