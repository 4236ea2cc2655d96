import {
  bareId,
  newestSchedule,
  type Price,
  type Rates,
  rateOf,
  ratesOf,
  type Schedule,
  tierStarts,
  undatedId,
} from './rates.ts';

/** A user's own rates for a model, in US dollars per million tokens. */
export type PriceOverride = Pick<Rates, 'input' | 'output'> & Partial<Rates>;

/** What one model charged for prompts above a size, from a date on. */
export interface Tariff {
  from: number;
  above: number;
  rates: Rates;
  perSearch: number;
  /** The input rate for a short prompt, which input-equivalent tokens are counted in. */
  unit: number;
}

/** The usual ratios to the input rate, for a price that does not state its own. */
export const USUAL_WEIGHTS: Rates = {
  input: 1,
  output: 5,
  cacheRead: 0.1,
  cacheWrite5m: 1.25,
  cacheWrite1h: 2,
};

/** As Claude Code 2.1.358 bills them. */
const REGIONAL_PREMIUM = 1.1;
const FAST_PREMIUMS: [RegExp, number][] = [
  [/claude-opus-4-[67]/, 6],
  [/claude-opus/, 2],
];

export function premiumOf(terms: {
  model: string;
  isFast?: boolean;
  isRegional?: boolean;
}): number {
  const fast = terms.isFast ? FAST_PREMIUMS.find(([name]) => name.test(terms.model)) : undefined;
  return (fast?.[1] ?? 1) * (terms.isRegional ? REGIONAL_PREMIUM : 1);
}

const overridePrice = (rates: PriceOverride): Price => ({
  input_mtok: rates.input,
  output_mtok: rates.output,
  cache_read_mtok: rates.cacheRead ?? rates.input * USUAL_WEIGHTS.cacheRead,
  cache_write_mtok: rates.cacheWrite5m ?? rates.input * USUAL_WEIGHTS.cacheWrite5m,
  cache_write_1h_mtok: rates.cacheWrite1h ?? rates.input * USUAL_WEIGHTS.cacheWrite1h,
  web_searches_kcount: 10,
});

const tariffsOf = (schedule: Schedule): Tariff[] =>
  schedule.flatMap(({ from, price }) =>
    [-1, ...tierStarts(price)].flatMap((above) => {
      const rates = ratesOf(price, above + 1);
      const perSearch = (rateOf(price, 'web_searches_kcount', 0) ?? 0) / 1000;
      const unit = rateOf(price, 'input_mtok', 0) ?? 0;
      return rates ? { from, above, rates, perSearch, unit } : [];
    }),
  );

/** The prices of some models: the user's own, else tforge's newest, else the library's. */
export class PriceList {
  private constructor(private readonly tariffs: ReadonlyMap<string, Tariff[]>) {}

  /** `memo` keeps the library's answers, since loading it takes longer than a whole report. */
  static async load(
    models: Iterable<string>,
    overrides: Record<string, PriceOverride> = {},
    memo = new Map<string, Schedule>(),
  ): Promise<PriceList> {
    const own = new Map(Object.entries(overrides).map(([id, rates]) => [id.toLowerCase(), rates]));
    const tariffs = new Map<string, Tariff[]>();
    for (const model of models) {
      const names = [model, bareId(model), undatedId(model)];
      const override = names.map((name) => own.get(name.toLowerCase())).find(Boolean);
      let schedule = override
        ? [{ from: 0, price: overridePrice(override) }]
        : (newestSchedule(model) ?? memo.get(model));
      if (!schedule) {
        schedule = (await import('./library.ts')).librarySchedule(model);
        memo.set(model, schedule);
      }
      tariffs.set(model, tariffsOf(schedule));
    }
    return new PriceList(tariffs);
  }

  /** Undefined for a model with no known price. */
  tariffFor(model: string, at: number, contextTokens: number): Tariff | undefined {
    const tariffs = this.tariffs.get(model) ?? [];
    for (let index = tariffs.length - 1; index >= 0; index--) {
      const tariff = tariffs[index] as Tariff;
      if (tariff.from <= at && contextTokens > tariff.above) return tariff;
    }
    return tariffs[0];
  }
}
