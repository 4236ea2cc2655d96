import { charsPerToken, DEFAULT_MODEL, tokensPerO200k } from '@tf/meter';
import { type Bill, carryRate, freshRate, hasShrunk, inputTokens, missOf } from '@tf/meter/usage';
import type { LedgerLine } from '../ledger.ts';
import { type Cut, LEAN, MEMORY, PRUNE, sizeOf } from './cuts.ts';
import { sumBy } from './ranking.ts';

/** Input that a mechanism spared a request, and what it would have cost. Below zero, it added it. */
export type Credit = (
  at: number,
  mechanism: string,
  saving: { tokens: number; cost: number },
) => void;

type Start = Extract<LedgerLine, { type: 'start' }>;
type Opening = Extract<LedgerLine, { type: 'memory' }>;

/** The entries that say what a request's prefix held. */
interface Prefix {
  start?: Start;
  opening?: Opening;
}

/** A prune removes none of its own notes, no memory and no tool's definition. */
const OUTLASTS_PRUNE = new Set([PRUNE, MEMORY, LEAN]);

/** No host lets a context grow past this, so what was pruned would have gone by then anyway. */
function windowOf(bills: readonly Bill[]): number {
  const isOlder = charsPerToken(bills[0]?.origin.model ?? '') > charsPerToken(DEFAULT_MODEL);
  return isOlder && bills.every((bill) => inputTokens(bill) <= 200_000) ? 200_000 : 1_000_000;
}

/** Follows one conversation, and credits each request with what it did not have to carry. */
class Follower {
  /** The tokens that each mechanism is keeping out of the context. */
  readonly #absent = new Map<string, number>();
  #before: Bill | undefined;

  constructor(
    private readonly window: number,
    private readonly credit: Credit,
  ) {}

  /** `cuts` are those made since the request before. */
  add(bill: Bill, cuts: readonly Cut[], prefix: Prefix): void {
    const prune = cuts.findLast(({ reason }) => reason);
    this.#forget(bill, prune);
    this.#creditCuts(bill, cuts, prune);
    this.#chargeRequest(bill, cuts);
    this.#creditPrefix(bill, prefix);
    this.#before = bill;
  }

  #pay({ at }: Bill, mechanism: string, tokens: number, rate: number): void {
    this.credit(at, mechanism, { tokens, cost: (tokens * rate) / 1e6 });
  }

  /** A summary would have removed all that was cut, and a prune all that was only shortened. */
  #forget(bill: Bill, prune: Cut | undefined): void {
    const before = this.#before;
    const isSummarised = prune ? prune.reason === 'host' : before && hasShrunk(before, bill);
    const isFull = inputTokens(bill) + sumBy([...this.#absent.values()], Number) > this.window;
    for (const mechanism of this.#absent.keys())
      if (isSummarised || isFull || (prune && !OUTLASTS_PRUNE.has(mechanism)))
        this.#absent.delete(mechanism);
  }

  #creditCuts(bill: Bill, cuts: readonly Cut[], prune: Cut | undefined): void {
    // A prune breaks the cache itself, unless it waited for the cache to go cold.
    const isOwnMiss = prune?.reason === 'pays';
    if (isOwnMiss)
      this.credit(bill.at, PRUNE, { tokens: 0, cost: -(missOf(this.#before, bill)?.cost ?? 0) });
    const carry = isOwnMiss ? (bill.rates?.cacheRead ?? 0) : carryRate(this.#before, bill);
    for (const [mechanism, tokens] of this.#absent) this.#pay(bill, mechanism, tokens, carry);
    for (const cut of cuts.filter(({ reason }) => reason !== 'host')) {
      const tokens = sizeOf(cut, bill.origin.model);
      this.#pay(bill, cut.mechanism, tokens, cut.reason ? carry : freshRate(bill));
      this.#absent.set(cut.mechanism, (this.#absent.get(cut.mechanism) ?? 0) + tokens);
    }
  }

  /** The request before was spent on a fetch or a refused call. Several may have shared it. */
  #chargeRequest({ at }: Bill, cuts: readonly Cut[]): void {
    const mechanism = cuts.find(({ costsRequest }) => costsRequest)?.mechanism;
    if (!mechanism || !this.#before) return;
    const { cacheRead, output, rates } = this.#before;
    const cost = (cacheRead * (rates?.cacheRead ?? 0) + output * (rates?.output ?? 0)) / 1e6;
    this.credit(at, mechanism, { tokens: -cacheRead, cost: -cost });
  }

  #creditPrefix(bill: Bill, { start, opening }: Prefix): void {
    const { origin, cacheRead, rates } = bill;
    // The prefix comes first, so it is the last thing that a partial miss loses.
    const rate = cacheRead > 0 ? (rates?.cacheRead ?? 0) : freshRate(bill);
    const sizes = start?.prefix?.[origin.subagentId ? 'subagent' : 'main'] ?? {};
    for (const [mechanism, size] of Object.entries(sizes))
      if (size !== 0) this.#pay(bill, mechanism, size * tokensPerO200k(origin.model), rate);
    if (opening) this.#pay(bill, MEMORY, -opening.chars / charsPerToken(origin.model), rate);
  }
}

/** Credits the requests of one conversation, given its cuts and its session's entries, all in order. */
export function creditConversation(
  bills: readonly Bill[],
  cuts: readonly Cut[],
  entries: readonly LedgerLine[],
  credit: Credit,
): void {
  const follower = new Follower(windowOf(bills), credit);
  const starts = entries.filter((line) => line.type === 'start');
  const openings = entries.filter((line) => line.type === 'memory').filter((one) => one.isOpening);
  let next = 0;
  for (const bill of bills) {
    const first = next;
    while ((cuts[next]?.at ?? Number.POSITIVE_INFINITY) <= bill.at) next++;
    const isBefore = ({ at }: LedgerLine) => at <= bill.at;
    const prefix = { start: starts.findLast(isBefore), opening: openings.findLast(isBefore) };
    follower.add(bill, cuts.slice(first, next), prefix);
  }
}
