import { join } from 'node:path';
import { isActive, rulesFor } from '@tf/engine';
import {
  endTurn,
  type MemorySession,
  openingFor,
  startSession,
  watchNotedFiles,
} from '@tf/engine/memory';
import { RULES_OPENING } from '@tf/guards';
import { readText, writePrivate } from '@tf/store';
import { isOnPath } from './programs.ts';
import type { Session } from './sessions.ts';

const remembered = ({ id, cwd, config, ledger, transcript = '' }: Session): MemorySession => ({
  id,
  cwd,
  config,
  ledger,
  transcriptPath: transcript,
});

const TEACHES_COMMAND = /^.*\btforge (?:read|map|recall)\b.*(?:\n|$)/gm;

/** Only Claude Code's plugin brings the command with it. Teaching a missing one would cost a request. */
const runnable = (text = ''): string =>
  isOnPath('tforge') ? text : text.replace(TEACHES_COMMAND, '').trim();

export interface Opening {
  /** `resume`, `fork`, `compact`, `clear`, `subagent`, or anything else for a new conversation. */
  source?: string;
  /** A file of the project's that the host reads by itself, and that may hold the rules already. */
  instructions?: string;
}

/** What a conversation is told at its start: the rules, the project's notes and any handoff. */
export async function openingText(session: Session, { source = 'startup', instructions }: Opening) {
  if (!isActive(session)) return undefined;
  watchNotedFiles(session);
  const hasRules =
    instructions && readText(join(session.cwd, instructions))?.includes(RULES_OPENING);
  const rules = hasRules ? undefined : rulesFor(session);
  if (source === 'subagent') return rules && runnable(rules);
  const { opening, carried } =
    source === 'compact'
      ? { opening: openingFor(remembered(session)), carried: undefined }
      : await startSession(remembered(session), source);
  // A conversation that was loaded holds all of this already.
  if (source === 'resume' || source === 'fork') return undefined;
  return [runnable(rules), runnable(opening), carried].filter(Boolean).join('\n') || undefined;
}

/** For a host that asks before every request: the same text each time, or its cache would be lost. */
export async function standingOpening(session: Session, opening: Opening): Promise<string> {
  const file = join(session.stash.folder, 'tf-opening.txt');
  const kept = readText(file);
  if (kept !== undefined) return kept;
  const text = (await openingText(session, opening)) ?? '';
  writePrivate(file, text);
  return text;
}

/** A turn has ended: brings the session's brief up to date. */
export async function keepBrief(session: Session, lastReply?: string | null): Promise<void> {
  if (session.transcript) await endTurn(remembered(session), lastReply ?? '');
}
