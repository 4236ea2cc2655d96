import type { Values } from './values.ts';

const MAX_DEPTH = 120;

/**
 * Caches lookups that may go round in a circle. One that meets itself finds nothing, and whatever
 * relied on that is kept only until the circle closes, so no answer depends on what was asked first.
 */
export class Memo {
  readonly #settled = new Map<string, Values>();
  readonly #provisional = new Map<string, Values>();
  readonly #depths = new Map<string, number>();
  /** The depth of the outermost unfinished lookup that the current one has relied on. */
  #reliedOn = Number.POSITIVE_INFINITY;

  get(key: string, find: () => Values): Values {
    const settled = this.#settled.get(key);
    if (settled) return settled;
    const depth = this.#depths.size;
    const provisional = this.#provisional.get(key);
    const circle = this.#depths.get(key) ?? (provisional || depth > MAX_DEPTH ? 0 : undefined);
    if (circle !== undefined) {
      this.#reliedOn = Math.min(this.#reliedOn, circle);
      return provisional ?? [];
    }

    const outer = this.#reliedOn;
    this.#reliedOn = Number.POSITIVE_INFINITY;
    this.#depths.set(key, depth);
    try {
      const values = find();
      (this.#reliedOn < depth ? this.#provisional : this.#settled).set(key, values);
      return values;
    } finally {
      this.#depths.delete(key);
      this.#reliedOn = Math.min(outer, this.#reliedOn < depth ? this.#reliedOn : outer);
      if (depth === 0 && this.#provisional.size > 0) this.#provisional.clear();
    }
  }
}
