import { type LiveTask, TEST_HEADER } from '../task.ts';

/** A small job in a small project, where tforge has little to save and its own text still costs. */
export const cacheFeature: LiveTask = {
  name: 'cache-feature',
  prompt: `Add expiry to the cache in src/cache.js, with tests.
- \`new Cache(limit, { ttl, now })\`: \`ttl\` is in milliseconds, and \`now\` is a clock, \`Date.now\` by default. With no \`ttl\`, nothing expires.
- \`set(key, value, ttl)\` overrides the lifetime of one entry. Reading does not extend it.
- An entry is gone once its whole lifetime has passed: \`get\` gives undefined and \`size\` does not count it.
- When the cache is full, expired entries go before any live one is evicted.`,
  files: {
    'src/cache.js': `/** Keeps the entries that were used most recently. */
export class Cache {
  #entries = new Map();

  constructor(limit) {
    this.limit = limit;
  }

  get size() {
    return this.#entries.size;
  }

  get(key) {
    if (!this.#entries.has(key)) return undefined;
    const value = this.#entries.get(key);
    this.set(key, value);
    return value;
  }

  set(key, value) {
    this.#entries.delete(key);
    this.#entries.set(key, value);
    if (this.#entries.size > this.limit) this.#entries.delete(this.#entries.keys().next().value);
  }
}
`,
    'test/cache.test.js': `${TEST_HEADER}import { Cache } from '../src/cache.js';

test('evicts the least recently used', () => {
  const cache = new Cache(2);
  cache.set('a', 1);
  cache.set('b', 2);
  cache.get('a');
  cache.set('c', 3);
  assert.deepEqual(['a', 'b', 'c'].map((key) => cache.get(key)), [1, undefined, 3]);
});
`,
  },
  hidden: `${TEST_HEADER}import { Cache } from './src/cache.js';

let time = 0;
const make = (ttl) => new Cache(2, { ttl, now: () => time });

test('expires on time, however often it is read', () => {
  const cache = make(10);
  cache.set('a', 1);
  time += 9;
  assert.equal(cache.get('a'), 1);
  time += 1;
  assert.deepEqual([cache.size, cache.get('a')], [0, undefined]);
});
test('drops the expired before the old', () => {
  const cache = make();
  cache.set('old', 1);
  cache.set('brief', 2, 5);
  time += 5;
  cache.set('new', 3);
  assert.deepEqual([cache.get('old'), cache.get('new')], [1, 3]);
});
test('still evicts by use', () => {
  const cache = new Cache(2);
  cache.set('a', 1);
  cache.set('b', 2);
  cache.get('a');
  cache.set('c', 3);
  assert.deepEqual([cache.get('a'), cache.get('b')], [1, undefined]);
});
`,
  solution: {
    'src/cache.js': `export class Cache {
  #entries = new Map();

  constructor(limit, { ttl = Infinity, now = Date.now } = {}) {
    Object.assign(this, { limit, ttl, now });
  }

  get size() {
    for (const [key, { until }] of this.#entries) if (until <= this.now()) this.#entries.delete(key);
    return this.#entries.size;
  }

  get(key) {
    const entry = this.#entries.get(key);
    this.#entries.delete(key);
    if (!entry || entry.until <= this.now()) return undefined;
    this.#entries.set(key, entry);
    return entry.value;
  }

  set(key, value, ttl = this.ttl) {
    this.#entries.delete(key);
    this.#entries.set(key, { value, until: this.now() + ttl });
    if (this.size > this.limit) this.#entries.delete(this.#entries.keys().next().value);
  }
}
`,
  },
};
