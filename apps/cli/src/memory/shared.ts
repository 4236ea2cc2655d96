import { loadConfig } from '@tf/engine/config';

export interface JsonOption {
  json?: boolean;
}

export const here = () => ({ cwd: process.cwd(), config: loadConfig(process.cwd()) });

/** The session whose agent is running this command, if one is. */
export const caller = (): string | undefined =>
  process.env.CLAUDE_CODE_SESSION_ID || process.env.CODEX_THREAD_ID || undefined;

export function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Error(`"${text}" is not a whole number.`);
  return Number(text);
}

export function report({ json }: JsonOption, data: unknown, text: () => string): void {
  process.stdout.write(`${json ? JSON.stringify(data, null, 2) : text()}\n`);
}
