interface Account {
  readonly tokens: number;
  sends: number;
  cost: number;
}

interface Held {
  callId: string;
  account: Account;
  /** The running totals when it came in. */
  sends: number;
  tokenCost: number;
}

/** The results in a context. Each is settled from running totals when it leaves, so a request is O(1). */
export class Carried {
  /** What a token has cost that was there from the start, in dollars. */
  tokenCost = 0;
  #sends = 0;
  #held: Held[] = [];
  /** Those that no request has had yet. */
  #fresh: Account[] = [];

  add(callId: string, account: Account): void {
    this.#held.push({ callId, account, sends: this.#sends, tokenCost: this.tokenCost });
    this.#fresh.push(account);
  }

  /** A request, with its price for an older token and for one that it is the first to carry. */
  send(carryPrice: number, freshPrice: number): void {
    for (const account of this.#fresh) account.cost += account.tokens * (freshPrice - carryPrice);
    this.tokenCost += carryPrice;
    this.#sends++;
  }

  /** After every request, whether it is counted or not. */
  age(): void {
    this.#fresh = [];
  }

  keepOnly(callIds?: ReadonlySet<string>): void {
    const staying = this.#held.filter(({ callId }) => callIds?.has(callId));
    for (const { callId, account, sends, tokenCost } of this.#held) {
      if (callIds?.has(callId)) continue;
      account.sends = this.#sends - sends;
      account.cost += account.tokens * (this.tokenCost - tokenCost);
    }
    const accounts = new Set(staying.map(({ account }) => account));
    this.#held = staying;
    this.#fresh = this.#fresh.filter((account) => accounts.has(account));
  }
}
