import { readText } from '@tf/store';
import type * as z from 'zod';

/** Undefined for text that is not JSON of this shape, such as a line that a crash cut short. */
export function parseAs<T>(schema: z.ZodType<T>, text: string | undefined): T | undefined {
  if (!text) return undefined;
  try {
    return schema.safeParse(JSON.parse(text)).data;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

export const readJson = <T>(schema: z.ZodType<T>, file: string): T | undefined =>
  parseAs(schema, readText(file));

export const readJsonLines = <T>(schema: z.ZodType<T>, file: string): T[] =>
  (readText(file) ?? '').split('\n').flatMap((line) => parseAs(schema, line) ?? []);
