import { type Agent, inputTokens, type Usage } from '@tf/transcripts/charges';
import type { Bill } from './bills.ts';

export class Totals implements Usage {
  input = 0;
  cacheRead = 0;
  cacheWrite5m = 0;
  cacheWrite1h = 0;
  output = 0;
  reasoning = 0;
  requests = 0;
  /** Requests to models with no price, which `cost` leaves out. */
  unpricedRequests = 0;
  cost = 0;
  equivalent = 0;
  firstAt = Number.POSITIVE_INFINITY;
  lastAt = 0;

  get tokens(): number {
    return inputTokens(this) + this.output;
  }

  add(bill: Bill): void {
    this.#sum(bill, bill.isPriced ? 0 : bill.requests, bill.at, bill.at);
  }

  merge(other: Totals): void {
    this.#sum(other, other.unpricedRequests, other.firstAt, other.lastAt);
  }

  #sum(more: Bill | Totals, unpriced: number, firstAt: number, lastAt: number): void {
    this.input += more.input;
    this.cacheRead += more.cacheRead;
    this.cacheWrite5m += more.cacheWrite5m;
    this.cacheWrite1h += more.cacheWrite1h;
    this.output += more.output;
    this.reasoning += more.reasoning;
    this.requests += more.requests;
    this.unpricedRequests += unpriced;
    this.cost += more.cost;
    this.equivalent += more.equivalent;
    if (firstAt < this.firstAt) this.firstAt = firstAt;
    if (lastAt > this.lastAt) this.lastAt = lastAt;
  }
}

/** The value under a key, made first if there is none. */
export function entry<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key);
  if (value === undefined) {
    value = make();
    map.set(key, value);
  }
  return value;
}

const newTotals = () => new Totals();

export const DIMENSIONS = ['project', 'model', 'agent', 'subagent'] as const;
export type Dimension = (typeof DIMENSIONS)[number];

/** The name under `subagent` of what a session's own conversation used. */
export const MAIN_THREAD = 'main';

const nameIn = (dimension: Dimension, origin: Bill['origin']): string =>
  origin[dimension] ?? MAIN_THREAD;

/** The requests of one row of a report, summed by origin so that the row can be split any way. */
export class Group {
  readonly #cells = new Map<Bill['origin'], Totals>();
  #totals: Totals | undefined;

  constructor(readonly key: string) {}

  add(bill: Bill): void {
    entry(this.#cells, bill.origin, newTotals).add(bill);
    this.#totals = undefined;
  }

  merge(other: Group): this {
    for (const [origin, totals] of other.#cells)
      entry(this.#cells, origin, newTotals).merge(totals);
    this.#totals = undefined;
    return this;
  }

  get totals(): Totals {
    if (!this.#totals) {
      this.#totals = new Totals();
      for (const cell of this.#cells.values()) this.#totals.merge(cell);
    }
    return this.#totals;
  }

  /** Its parts, the dearest first. They share its sums, so they are only for reading. */
  split(dimension: Dimension): Group[] {
    const parts = new Map<string, Group>();
    for (const [origin, totals] of this.#cells) {
      const name = nameIn(dimension, origin);
      entry(parts, name, () => new Group(name)).#cells.set(origin, totals);
    }
    return [...parts.values()].sort(dearestFirst);
  }

  /** The distinct names that it holds, in the order of the alphabet. */
  names(dimension: 'agent'): Agent[];
  names(dimension: Dimension): string[];
  names(dimension: Dimension): string[] {
    return [...new Set([...this.#cells.keys()].map((origin) => nameIn(dimension, origin)))].sort();
  }
}

const dearestFirst = ({ totals: a }: Group, { totals: b }: Group): number =>
  b.cost - a.cost || b.equivalent - a.equivalent;

export const sumOf = (groups: readonly Group[]): Group =>
  groups.reduce((sum, group) => sum.merge(group), new Group('Total'));
