import { isAscii } from 'node:buffer';
import { getHeapStatistics } from 'node:v8';
import type { Input } from './input.ts';

// Node cannot recover from a full heap, and how much a text takes depends less on its size than on
// how many values it holds. So that is worked out first, from the marks that divide them.

/** The bytes of heap that each of some characters stands for, measured and rounded up. */
const COSTS = {
  csv: { '\n': 210, ',;\t|': 70 },
  json: { '\n,:[{': 36 },
  jsonl: { '\n': 100, ',:[{': 36 },
  yaml: { '\n,:[{': 1100 },
  toml: { '\n,=[{': 220 },
  lines: { '\n': 260 },
};
/** The text is held in more than one form, and one wide character doubles all of each. */
const PER_BYTE = { ascii: 3, wide: 7 };
const USABLE_SHARE = 0.95;

function heapFor(bytes: Buffer, kind: keyof typeof COSTS): number {
  const costs = new Uint16Array(256);
  for (const [marks, cost] of Object.entries(COSTS[kind]))
    for (const mark of Buffer.from(marks)) costs[mark] = cost;
  let total = bytes.length * (isAscii(bytes) ? PER_BYTE.ascii : PER_BYTE.wide);
  for (let at = 0; at < bytes.length; at++) total += costs[bytes[at] ?? 0] ?? 0;
  return total;
}

/** The heap that one call of a tool may fill. */
export class Room {
  #taken = 0;

  /** Throws if an input would not fit beside those before it. */
  take({ name, bytes }: Input, kind: keyof typeof COSTS): void {
    this.#taken += heapFor(bytes, kind);
    const needed = Math.ceil(this.#taken / USABLE_SHARE / 2 ** 20);
    const limit = Math.floor(getHeapStatistics().heap_size_limit / 2 ** 20);
    if (needed > limit)
      throw new Error(
        `${name} may need ${needed} MiB of memory, and Node allows ${limit}. Split it, or set NODE_OPTIONS=--max-old-space-size=${needed}.`,
      );
  }
}
