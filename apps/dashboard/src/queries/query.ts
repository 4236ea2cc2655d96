import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import type { Product } from '../product.ts';

export interface Context {
  product: Product;
  /** The project that the page has chosen. */
  root: string;
  onProgress(done: number, total: number): void;
}

export interface Query<Input, Output> {
  run(input: Input, context: Context): Promise<Output>;
}

export class InputError extends Error {}

/** One question of the API. The browser gets its types from here. */
export function query<Shape extends z.core.$ZodShape, Output extends object>(
  shape: Shape,
  answer: (input: z.output<z.ZodMiniObject<Shape>>, context: Context) => Output | Promise<Output>,
): Query<z.input<z.ZodMiniObject<Shape>>, Output> {
  const schema = z.object(shape);
  return {
    async run(input, context) {
      const parsed = schema.safeParse(input, { error: en().localeError });
      if (parsed.success) return answer(parsed.data, context);
      const [issue] = parsed.error.issues;
      throw new InputError(`"${issue?.path.join('.')}" is wrong. ${issue?.message}.`);
    },
  };
}

export const text = (most: number) => z.string().check(z.maxLength(most));
export const hexId = z.string().check(z.regex(/^[\da-f]{10,12}$/));

/** Keeps the latest result of some work, for as long as its key stays the same. */
export function latestOf<Value>(): (key: string, work: () => Promise<Value>) => Promise<Value> {
  let latest: { key: string; value: Promise<Value> } | undefined;
  return (key, work) => {
    if (latest?.key === key) return latest.value;
    const entry = { key, value: work() };
    latest = entry;
    entry.value.catch(() => {
      if (latest === entry) latest = undefined;
    });
    return entry.value;
  };
}
