import { join } from 'node:path';
import { appendPrivate, dayFile, folders, readJsonLines } from '@tf/store';

/**
 * Takes tokens from a feature's budget for the day before they are spent, so that a failed call
 * counts too. Each call appends a line, so two at once do not lose each other's count.
 */
export function reserveTokens(feature: 'distill' | 'extract', tokens: number, dailyTokens: number) {
  const file = dayFile(join(folders().data, feature), new Date());
  const spent = readJsonLines<{ tokens: number }>(file).reduce((sum, one) => sum + one.tokens, 0);
  const left = Math.max(0, dailyTokens - spent);
  const isGranted = tokens <= left;
  if (isGranted) appendPrivate(file, JSON.stringify({ tokens }));
  return { isGranted, left };
}
