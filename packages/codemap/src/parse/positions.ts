import type { Span } from '../types.ts';

/** The index of the last item whose key is at most `limit`, or -1. */
export function lastAtMost<T>(
  items: readonly T[],
  key: (item: T) => number,
  limit: number,
): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (key(items[middle] as T) <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

const itself = (offset: number) => offset;
const startOf = (span: Span) => span.start;

export class LineIndex {
  readonly #text: string;
  readonly #starts = [0];

  constructor(text: string) {
    this.#text = text;
    for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1))
      this.#starts.push(at + 1);
  }

  lineAt(offset: number): number {
    return lastAtMost(this.#starts, itself, offset) + 1;
  }

  /** Whole lines, without the last one's line break. */
  slice(line: number, endLine = line): string {
    const text = this.#text.slice(
      this.#starts[line - 1] ?? this.#text.length,
      this.#starts[endLine],
    );
    return text.replace(/^\uFEFF|\r?\n$/g, '');
  }
}

export const outermostFirst = (a: Span, b: Span): number => a.start - b.start || b.end - a.end;

/** Spans that nest, as a tree's nodes do. */
export class Nest<T extends Span> {
  readonly items: readonly T[];
  readonly #parents = new Map<T, T>();

  constructor(items: readonly T[]) {
    this.items = items.toSorted(outermostFirst);
    let open: T | undefined;
    for (const item of this.items) {
      while (open && open.end < item.end) open = this.#parents.get(open);
      if (open) this.#parents.set(item, open);
      open = item;
    }
  }

  parentOf(item: T): T | undefined {
    return this.#parents.get(item);
  }

  /** The innermost item around an offset, of those that pass the test. */
  at(offset: number, test?: (item: T) => boolean): T | undefined {
    let item = this.items[lastAtMost(this.items, startOf, offset)];
    while (item && (item.end <= offset || (test && !test(item)))) item = this.#parents.get(item);
    return item;
  }
}
