export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** The value under a key, made on first use. */
export function remember<Key, Value>(cache: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as Value;
}

export const unique = <Item>(items: Iterable<Item>): Item[] => [...new Set(items)];

/** The first list that is not empty, of those that the items give. */
export function firstFound<Item, Found>(
  items: Iterable<Item>,
  find: (item: Item) => readonly Found[],
): readonly Found[] {
  for (const item of items) {
    const found = find(item);
    if (found.length > 0) return found;
  }
  return [];
}

/** By code unit, which is the same on every machine. */
export const byText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

export const words = (text: string): ReadonlySet<string> => new Set(text.trim().split(/\s+/));

/** V8 keeps one copy of a property's name, and such strings compare by their address. */
export const interned = (text: string): string => Object.keys({ [text]: true })[0] as string;
