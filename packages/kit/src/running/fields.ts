import * as z from 'zod/mini';
import { about, count } from '../fields.ts';

export const timeout = count('seconds after which it is stopped');

/** An argument may be empty, which a word of another field may not. */
export const commandWords = (description: string) =>
  about(description, z.optional(z.array(z.string())));
