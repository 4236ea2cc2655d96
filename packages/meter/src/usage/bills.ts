import { inputTokens, type Origin, type Usage } from '@tf/transcripts/charges';
import { type PriceList, premiumOf, USUAL_WEIGHTS } from '../prices/price-list.ts';
import { costAt, type Rates } from '../prices/rates.ts';
import { SUPERSEDED } from './dedupe.ts';
import * as Column from './file-usage.ts';

/** One request, counted once and priced. */
export interface Bill extends Usage {
  at: number;
  origin: Origin;
  /** The log that holds it. */
  file: string;
  reasoning: number;
  /** More than one only for a worker, of which just the sum is known. */
  requests: number;
  /** US dollars at list prices. Zero for a model with no price. */
  cost: number;
  isPriced: boolean;
  /** The plain input tokens that would cost as much. */
  equivalent: number;
  /** What it paid for a million tokens of each kind, before any premium. */
  rates: Rates | undefined;
}

/** Bills are made as they are visited, so that a long history is never held as objects. */
export interface Bills {
  forEach(visit: (bill: Bill) => void): void;
}

export const billsWhere = (bills: Bills, isWanted: (bill: Bill) => boolean): Bills => ({
  forEach: (visit) => bills.forEach((bill) => void (isWanted(bill) && visit(bill))),
});

/** Fills in a bill's price. `contextTokens` picks the tier. */
export function price(bill: Bill, prices: PriceList, contextTokens: number, searches = 0): Bill {
  const { origin } = bill;
  const tariff = prices.tariffFor(origin.model, bill.at, contextTokens);
  if (tariff) {
    const forTokens = costAt(bill, tariff.rates) * premiumOf(origin);
    bill.cost = forTokens + searches * tariff.perSearch;
    bill.isPriced = true;
    bill.rates = tariff.rates;
    if (tariff.unit > 0) bill.equivalent = (forTokens * 1e6) / tariff.unit;
  }
  bill.equivalent ||= costAt(bill, USUAL_WEIGHTS) * 1e6;
  return bill;
}

/** The bill of a request that was read from a conversation, not from the loader. */
export function billOf(usage: Usage, origin: Origin, at: number, prices: PriceList): Bill {
  const blank = { reasoning: 0, requests: 1, cost: 0, isPriced: false, equivalent: 0 };
  const bill = { ...usage, ...blank, at, origin, file: '', rates: undefined };
  return price(bill, prices, inputTokens(usage));
}

export function visitFile(
  { path, numbers, origins }: Column.FileUsage,
  prices: PriceList,
  visit: (bill: Bill) => void,
): void {
  for (let row = 0; row < numbers.length; row += Column.WIDTH) {
    const originIndex = numbers[row + Column.ORIGIN] as number;
    if (originIndex === SUPERSEDED) continue;
    const bill: Bill = {
      at: numbers[row + Column.AT] as number,
      origin: origins[originIndex] as Origin,
      file: path,
      input: numbers[row + Column.INPUT] as number,
      cacheRead: numbers[row + Column.CACHE_READ] as number,
      cacheWrite5m: numbers[row + Column.WRITE_5M] as number,
      cacheWrite1h: numbers[row + Column.WRITE_1H] as number,
      output: numbers[row + Column.OUTPUT] as number,
      reasoning: numbers[row + Column.REASONING] as number,
      requests: 1,
      cost: 0,
      isPriced: false,
      equivalent: 0,
      rates: undefined,
    };
    visit(price(bill, prices, inputTokens(bill), numbers[row + Column.SEARCHES]));
  }
}
