/** Without the noise that adding decimal fractions leaves in a double. */
export const rounded = (value: number): number =>
  Number.isInteger(value) ? value : Number(value.toPrecision(15));

/** Percentiles are by nearest rank, so each is one of the values. */
export function statistics(numbers: readonly number[]) {
  const sorted = Float64Array.from(numbers).sort();
  const at = (share: number) =>
    sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
  const sum = sorted.reduce((total, one) => total + one, 0);
  const exact = sum / sorted.length;
  const mean = Number(Math.abs(exact) < 1e4 ? exact.toPrecision(6) : exact.toFixed(2));
  return {
    sum: rounded(sum),
    min: at(0),
    mean,
    p50: at(0.5),
    p95: at(0.95),
    p99: at(0.99),
    max: at(1),
  };
}

/** Each distinct value with its count, the commonest first. */
export function counted<Value>(values: Iterable<Value>): [Value, number][] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}
