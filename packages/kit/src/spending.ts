import { join } from 'node:path';
import { appendPrivate, folders, readText } from '@tf/store';

/**
 * Takes tokens from the day's budget before they are spent, so that a failed call counts too.
 * Each call appends a line, so two at once do not lose each other's count.
 */
export function reserve(tokens: number, dailyTokens: number): void {
  const file = join(folders().data, 'distill', `${new Date().toISOString().slice(0, 10)}.txt`);
  const spent = (readText(file) ?? '').split('\n').reduce((sum, line) => sum + Number(line), 0);
  if (spent + tokens > dailyTokens)
    throw new Error(
      `It needs about ${tokens} tokens, and ${Math.max(0, dailyTokens - spent)} of distill.dailyTokens are left today.`,
    );
  appendPrivate(file, String(tokens));
}
