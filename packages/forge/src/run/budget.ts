/** Holds each attempt's allowance while it runs, so that workers side by side cannot overspend together. */
export class Budget {
  #spent = 0;
  readonly #held = new Set<{ amount: number; settled: Promise<void> }>();

  constructor(private readonly limit = Number.POSITIVE_INFINITY) {}

  /** As much of `wanted` as is left, once no running attempt could free more. Undefined if none is. */
  async reserve(wanted: number): Promise<Allowance | undefined> {
    const free = () =>
      [...this.#held].reduce((left, { amount }) => left - amount, this.limit - this.#spent);
    while (free() < wanted && this.#held.size > 0) {
      await Promise.race([...this.#held].map(({ settled }) => settled));
    }
    // Whole millionths of a dollar, which is the finest that a host is told.
    const amount = Math.min(wanted, Math.floor(free() * 1e6) / 1e6);
    if (amount <= 0) return undefined;
    let wake = () => {};
    const hold = {
      amount,
      settled: new Promise<void>((resolve) => {
        wake = resolve;
      }),
    };
    this.#held.add(hold);
    return {
      amount,
      settle: (cost = amount) => {
        if (this.#held.delete(hold)) this.#spent += cost;
        wake();
      },
    };
  }
}

export interface Allowance {
  amount: number;
  /** Only the first call counts. An attempt whose cost is not known is taken to have used it all. */
  settle(cost: number | undefined): void;
}
