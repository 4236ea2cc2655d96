/** The numbers in a list such as `1-3,7,9-`, where the last that exists is `last`. */
export function numbersIn(ranges: string, last: number, noun: string): number[] {
  const numbers = ranges.split(',').flatMap((range) => {
    const [, start, dash, end] = /^\s*(\d+)\s*(-)?\s*(\d+)?\s*$/.exec(range) ?? [];
    const [from, to] = [Number(start), Number(dash ? (end ?? last) : start)];
    if (from > last) throw new Error(`There is no ${noun} ${from}: the last is ${last}.`);
    if (!(from >= 1 && to >= from))
      throw new Error(`"${range}" is not a range. Use one such as 1-3,7.`);
    return Array.from({ length: Math.min(to, last) - from + 1 }, (_, at) => from + at);
  });
  return [...new Set(numbers)];
}
