import { rmSync, statSync } from 'node:fs';
import { globSync } from 'tinyglobby';
import type { Config } from './config/schema.ts';
import { habitsFolder } from './habits.ts';
import { ledgerFolder } from './ledger.ts';
import { ownStashFolder } from './stash.ts';
import { noticesFolder } from './usage/notices.ts';
import { limitsFolder } from './usage/windows.ts';

const DAY = 86_400_000;
const LEDGER_DAYS = 400;

export const filesIn = (cwd: string, pattern: string): string[] =>
  globSync(pattern, { cwd, absolute: true, dot: true });

export const olderThan = (files: string[], days: number): string[] =>
  files.filter((file) => statSync(file).mtimeMs < Date.now() - days * DAY);

/** tforge's own files that have outlived their use. */
export const expiredFiles = ({ keepDays }: Config): string[] => [
  ...olderThan(filesIn(ownStashFolder(), 'tf-*'), keepDays),
  ...olderThan(filesIn(ledgerFolder(), '*.jsonl'), LEDGER_DAYS),
  ...olderThan(filesIn(limitsFolder(), '*.jsonl'), LEDGER_DAYS),
  ...olderThan(filesIn(noticesFolder(), '*.jsonl'), LEDGER_DAYS),
  ...olderThan(filesIn(habitsFolder(), '*.json'), LEDGER_DAYS),
];

/** Returns the bytes that the files held. */
export function removeFiles(files: readonly string[], isDryRun = false): number {
  const bytes = files.reduce((sum, file) => sum + statSync(file).size, 0);
  if (!isDryRun) for (const file of files) rmSync(file, { force: true });
  return bytes;
}
