import { randomBytes } from 'node:crypto';
import { basename, join } from 'node:path';
import type { Config } from '@tf/engine';
import { quote } from '@tf/shell';

/** All that the filter needs. It runs in the sandbox, where the user's variables may be withheld. */
export interface Ticket {
  sessionId: string;
  callId: string;
  command: string;
  cwd: string;
  config: Config;
  transcript: string;
  /** Where the filter leaves its work if it may not write to the stash. */
  spool: string;
  shownChars: number;
  /** How long the call waits before it returns with what there is so far. */
  yieldMs: number;
}

export const TICKETS = 'tf-call-*';

export const newTicketFile = (stashFolder: string): string =>
  join(stashFolder, `tf-call-${randomBytes(6).toString('hex')}`);

/** What stands before the exit code in the filter's input. No command prints it by chance. */
export const endMarkOf = (ticketFile: string): string => `\x1e${basename(ticketFile)} `;

/**
 * The command, as typed and in the shell that would have run it, with its output piped to the
 * filter. The filter ends with the command's exit code.
 */
export function filtered(command: string, filter: string, ticketFile: string): string {
  const ending = `printf '\\036%s %d\\n' ${basename(ticketFile)} $?`;
  return `{ ( ${command}\n); ${ending}; } 2>&1 | ${[process.execPath, filter, ticketFile].map(quote).join(' ')}`;
}
