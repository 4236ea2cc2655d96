import * as z from 'zod/mini';
import en from 'zod/v4/locales/en.js';
import { count, fieldsOf } from './fields.ts';
import type { Tool } from './tool.ts';

export const BUDGET = count('max tokens');

/** A tool's own fields, and the one that every tool has. */
export const shapeOf = (tool: Tool): z.core.$ZodShape => ({ ...tool.input, budget: BUDGET });

/** Checks what a caller sent. A fault names the field. */
export function parseInput<Shape extends z.core.$ZodShape>(shape: Shape, given: unknown) {
  const { data, error } = z.strictObject(shape).safeParse(given, { error: en().localeError });
  const [issue] = error?.issues ?? [];
  if (!issue) return data as NonNullable<typeof data>;
  const field = issue.path.join('.');
  throw new Error(field ? `"${field}" is wrong. ${issue.message}.` : `${issue.message}.`);
}

/** The fields that a command line gives in order. */
export function wordFields({ input, words = [] }: Tool) {
  const fields = fieldsOf(input);
  return words.flatMap((word) => fields.filter(({ name }) => name === word));
}

/** How a tool's words are written, such as `REGEX [PATH…]`. */
export const usageOf = (tool: Tool): string =>
  wordFields(tool)
    .map(({ name, kind, isRequired }) => {
      const word = name.toUpperCase();
      const shown = kind === 'texts' ? `${word.replace(/S$/, '')}…` : word;
      return isRequired ? shown : `[${shown}]`;
    })
    .join(' ');

/** A tool's input from a list of its words. */
export function inputFromWords(tool: Tool, words: readonly string[]): Record<string, unknown> {
  const fields = wordFields(tool);
  const least = fields.filter(({ isRequired }) => isRequired).length;
  const isOpen = fields.at(-1)?.kind === 'texts';
  if (words.length < least || (words.length > fields.length && !isOpen))
    throw new Error(
      `This takes ${usageOf(tool) || 'no arguments'}, and was given ${words.length}.`,
    );
  return Object.fromEntries(
    fields.map(({ name, kind }, at) => [name, kind === 'texts' ? words.slice(at) : words[at]]),
  );
}
