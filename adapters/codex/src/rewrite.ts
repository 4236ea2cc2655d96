import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import { isActive, isCommandLeftAlone } from '@tf/engine';
import { programIn, type Session } from '@tf/host';
import { writePrivate } from '@tf/store';
import { codex } from '@tf/transcripts';
import { isFilterable, mayMatch, readRules } from './approvals.ts';
import { commandsShownBy, shownCharsOf, yieldMsOf } from './call-shape.ts';
import { isUnderstood } from './commands.ts';
import { spoolOf } from './spool.ts';
import { filtered, newTicketFile, type Ticket } from './ticket.ts';

const DEFAULT_YIELD_MS = 10_000;

export const hasPosixShell = (): boolean =>
  process.platform !== 'win32' && !/pwsh|powershell/.test(userInfo().shell ?? '');

/**
 * The call that a command belongs to, if nothing about it or its turn rules the filter out. A hook
 * is told only the command, so the rest comes from the transcript.
 */
function callToFilter({ transcript, cwd }: Session, command: string) {
  if (!transcript || !existsSync(transcript)) return undefined;
  const { turn, pending } = codex.currentTurn(transcript);
  const named = pending.filter(
    ({ action }) => action.kind === 'shell' && action.command.includes(command),
  );
  if (!turn || !isFilterable(turn)) return undefined;
  if (named.some((call) => commandsShownBy(call).length === 0)) return undefined;
  for (const rules of [...new Set([turn.cwd ?? cwd, cwd])].map(readRules))
    if ('opaque' in rules || rules.patterns.some((one) => mayMatch(one, command))) return undefined;
  return named.find((call) => commandsShownBy(call).includes(command));
}

/** The command with its output filtered. Undefined leaves it as it was typed. */
export function rewrite(session: Session, command: string, runtime: string): string | undefined {
  const { id: sessionId, cwd, config, transcript = '', stash } = session;
  const filter = programIn(runtime, 'filter');
  const hasWork = config.compaction.enabled || config.guards.enabled;
  if (!isActive(session) || !hasWork || !hasPosixShell() || !existsSync(filter)) return undefined;
  if (!isUnderstood(command) || isCommandLeftAlone(config, command)) return undefined;
  const call = callToFilter(session, command);
  if (!call) return undefined;
  const file = newTicketFile(stash.folder);
  const [spool, shownChars] = [spoolOf(stash.folder), shownCharsOf(call)];
  const ticket: Ticket = {
    sessionId,
    callId: call.id,
    command,
    cwd,
    config,
    transcript,
    spool,
    shownChars,
    yieldMs: yieldMsOf(call) ?? DEFAULT_YIELD_MS,
  };
  writePrivate(file, JSON.stringify(ticket));
  return filtered(command, filter, file);
}
