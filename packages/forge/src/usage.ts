import * as z from 'zod';

export const tokensSchema = z.object({
  input: z.number(),
  output: z.number(),
  cacheRead: z.number(),
  cacheWrite5m: z.number(),
  cacheWrite1h: z.number(),
});

/** `input` leaves out what was read from the cache or written to it. */
export type Tokens = z.output<typeof tokensSchema>;

export const NO_TOKENS: Tokens = Object.freeze({
  input: 0,
  output: 0,
  cacheRead: 0,
  cacheWrite5m: 0,
  cacheWrite1h: 0,
});

export function sumTokens(all: Iterable<Tokens>): Tokens {
  const sum = { ...NO_TOKENS };
  for (const tokens of all) {
    for (const kind of Object.keys(sum) as (keyof Tokens)[]) sum[kind] += tokens[kind];
  }
  return sum;
}

export const totalTokens = (tokens: Tokens): number =>
  Object.values(tokens).reduce((sum, count) => sum + count, 0);

/** What one worker used. `cost` is in US dollars, and is absent for a model with no known price. */
export const usageSchema = z.object({
  model: z.string(),
  sessionId: z.string().optional(),
  turns: z.number(),
  tokens: tokensSchema,
  cost: z.number().optional(),
});

export type Usage = z.output<typeof usageSchema>;

export interface Spend {
  attempts: number;
  turns: number;
  tokens: Tokens;
  cost: number;
  /** Attempts that `cost` leaves out, because their model has no known price. */
  unpriced: number;
}

export const spendOf = (attempts: readonly Usage[]): Spend => ({
  attempts: attempts.length,
  turns: attempts.reduce((sum, { turns }) => sum + turns, 0),
  tokens: sumTokens(attempts.map(({ tokens }) => tokens)),
  cost: attempts.reduce((sum, { cost = 0 }) => sum + cost, 0),
  unpriced: attempts.filter(({ cost }) => cost === undefined).length,
});
