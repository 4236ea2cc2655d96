import { createInterface } from 'node:readline/promises';
import type { Pending } from '@tf/installer';
import colors from 'picocolors';
import type { ChangeOptions } from '../options.ts';

export const canAsk = (): boolean => process.stdin.isTTY && process.stdout.isTTY;

export async function confirm(question: string): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  // Ctrl+C and Ctrl+D reject the question, and both mean no.
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

const paint = (line: string): string =>
  line.startsWith('  +') ? colors.green(line) : line.startsWith('  -') ? colors.red(line) : line;

/** Shows a diff and, with the user's consent, applies it. Returns whether it did. */
export async function applyWithConsent(pending: Pending, options: ChangeOptions): Promise<boolean> {
  for (const line of pending.lines) console.log(paint(line));
  if (options.dryRun) return false;
  if (!options.yes && pending.lines.length > 0) {
    if (!canAsk())
      throw new Error('Nothing was changed: there is no terminal to ask in. Add --yes.');
    if (!(await confirm('Go ahead?'))) return false;
  }
  for (const backup of pending.apply()) console.log(colors.dim(`backup: ${backup}`));
  return true;
}
