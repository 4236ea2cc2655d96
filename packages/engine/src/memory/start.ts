import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Brief, Handoff } from '@tf/memory';
import { clip, plural } from '@tf/text';
import { currentBrief } from './briefs.ts';
import { openingNotes, readNoteCopies } from './note-copies.ts';
import { charged, isRemembering, type MemorySession, type Place, placeOf } from './place.ts';
import { fromBrief, fromHandoff } from './resume.ts';
import { seatsIn, takenSessions, updateVisit } from './visits.ts';

export interface Start {
  /** For the model, to last the whole session: the line on recall, guardrails and conventions. */
  opening?: string;
  /** For the model, once: a handoff, or the brief of the session that was cleared. */
  carried?: string;
  /** For the user alone. */
  notice?: string;
}

const RECALL_LINE = 'Before redoing past work, search earlier sessions: tforge recall WORDS';
const HOUR = 3_600_000;

function hasPast(place: Place, { id, transcriptPath }: MemorySession): boolean {
  if (place.briefs.keys().some((key) => key !== id)) return true;
  const isOther = (name: string) => name.endsWith('.jsonl') && name !== basename(transcriptPath);
  const folder = dirname(transcriptPath);
  return transcriptPath !== '' && existsSync(folder) && readdirSync(folder).some(isOther);
}

/** What a conversation is told at its start, and again after a summary has replaced it. */
export function openingFor(session: MemorySession): string | undefined {
  const { config } = session;
  if (!isRemembering(config)) return undefined;
  const place = placeOf(session.cwd);
  const notes = readNoteCopies(place);
  const hasLine =
    config.memory.recallLine && (existsSync(place.notesFile) || hasPast(place, session));
  const lines = [
    ...(hasLine ? [RECALL_LINE] : []),
    ...openingNotes(notes, config.memory.notes.openingTokens),
  ];
  return charged(session, lines.join('\n') || undefined, true);
}

/** A fresh handoff that no session has taken up. After a clear, another window's is not ours. */
function waitingHandoff(place: Place, session: MemorySession, isClear: boolean, previous?: string) {
  const oldest = Date.now() - session.config.memory.briefs.handoffHours * HOUR;
  const fresh = place.handoffs
    .all()
    .filter(({ at, worktree }) => at > oldest && worktree === place.worktree)
    .sort((a, b) => b.at - a.at);
  if (fresh.length === 0) return undefined;
  const taken = takenSessions(place, session.id);
  // A session that was closed before it did anything gives the handoff back.
  const isFree = ({ loadedBy, isLoadedByScript }: Handoff) =>
    !loadedBy ||
    (isLoadedByScript && !session.isScripted) ||
    !(taken.has(loadedBy) || place.briefs.get(loadedBy));
  const handoff =
    isClear && previous ? fresh.find(({ sessionId }) => sessionId === previous) : fresh[0];
  return handoff && isFree(handoff) && !(isClear && taken.has(handoff.sessionId))
    ? handoff
    : undefined;
}

const survivorsOf = ({ goal, files, commands }: Brief): string =>
  `the goal ("${clip(goal, 60)}"), the last requests and reply, ${plural(files.length, 'changed file')} and ${plural(commands.length, 'command')}`;

/**
 * A session began. `source` is `clear` for one that follows a clear, `resume` or `fork` for a
 * conversation that was loaded, and anything else for a new one. `resumeCommand` is what the user
 * types to load a brief.
 */
export async function startSession(
  session: MemorySession,
  source: string,
  resumeCommand = 'tforge resume',
): Promise<Start> {
  const { id, config, pid } = session;
  if (!isRemembering(config)) return {};
  const place = placeOf(session.cwd);
  const seat = { pid, startedAt: Date.now() };
  if (source === 'resume' || source === 'fork') {
    updateVisit(place, session, seat);
    return {};
  }

  const isClear = source === 'clear';
  const cleared = isClear && pid ? seatsIn(place).get(pid) : undefined;
  const before = [cleared, cleared?.previous ? place.visits.get(cleared.previous) : undefined];
  const briefs = await Promise.all(
    before.map((visit) => visit && currentBrief(place, visit, config)),
  );
  const brief = briefs.find((one) => one?.goal);
  const previous = brief?.sessionId ?? cleared?.sessionId;
  const opening = openingFor(session);
  updateVisit(place, session, { ...seat, previous });

  const handoff = waitingHandoff(place, session, isClear, previous);
  if (handoff) {
    place.handoffs.put(handoff.sessionId, {
      ...handoff,
      loadedBy: id,
      isLoadedByScript: session.isScripted,
    });
    return {
      opening,
      carried: charged(session, fromHandoff(handoff).text),
      notice: 'Loaded the last handoff.',
    };
  }
  if (!brief) return { opening };
  return config.memory.briefs.autoResume
    ? {
        opening,
        carried: charged(session, fromBrief(brief).text),
        notice: `Loaded ${survivorsOf(brief)}.`,
      }
    : { opening, notice: `Kept ${survivorsOf(brief)}. ${resumeCommand} loads them.` };
}
