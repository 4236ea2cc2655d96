/** Sums figures by name, for a list of the dearest. */
export class Ranking<Row extends { cost: number; tokens: number }> {
  readonly #rows = new Map<string, Row>();

  /** Adds each number of `row` to the row of the same names. */
  add(row: Row): void {
    const fields = Object.entries(row);
    const key = JSON.stringify(fields.filter(([, value]) => typeof value !== 'number'));
    const known: Record<string, unknown> | undefined = this.#rows.get(key);
    if (!known) return void this.#rows.set(key, { ...row });
    for (const [field, value] of fields)
      if (typeof value === 'number') known[field] = Number(known[field]) + value;
  }

  rows(): Row[] {
    return [...this.#rows.values()].sort(dearestFirst);
  }
}

type Priced = { cost: number; tokens: number };

/** Tokens settle the order for a model with no price. */
export const dearestFirst = (a: Priced, b: Priced): number =>
  b.cost - a.cost || b.tokens - a.tokens;

export const sumBy = <T>(items: readonly T[], of: (item: T) => number): number =>
  items.reduce((sum, item) => sum + of(item), 0);

export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? 0;
}
