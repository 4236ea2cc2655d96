import { type Brief, handoffLines, shortened, storable } from '@tf/memory';
import { readLate } from '@tf/transcripts';
import { readOn, sourceOf } from './briefs.ts';
import { isRemembering, type MemorySession, type Place, placeOf } from './place.ts';
import { isKeepingAnswers, keepAnswer } from './questions.ts';
import { updateVisit } from './visits.ts';

/** The user asked for a handoff, so the reply that ends this turn is one. */
export function expectHandoff(session: MemorySession): void {
  updateVisit(placeOf(session.cwd), session, { wantsHandoff: true });
}

/** Saves the five lines in a text. False if it does not hold them. */
export function saveHandoff({ handoffs, worktree }: Place, sessionId: string, text: string) {
  const lines = handoffLines(text);
  if (lines) handoffs.put(sessionId, { sessionId, worktree, at: Date.now(), lines });
  return lines !== undefined;
}

const LOG_WAIT_MS = 320;

const endsWith = (brief: Brief | undefined, reply: string): boolean =>
  shortened(brief?.lastTurn?.reply ?? '') === shortened(reply);

/**
 * The main conversation's turn ended: updates its brief from the new part of its transcript.
 * `lastReply` is for hosts that write the transcript late. Returns a line for the user, if any.
 */
export async function endTurn(session: MemorySession, lastReply = ''): Promise<string | undefined> {
  const { id, config } = session;
  if (!isRemembering(config)) return undefined;
  const place = placeOf(session.cwd);
  const visit = place.visits.get(id);
  const reply = storable(lastReply, 4000);
  // Whether a turn changed nothing shows only once all of it is in the log.
  const isWhole = (brief?: Brief) => !reply || endsWith(brief, reply);
  // A very quick first turn can end before the host has written any of it.
  const hasCaughtUp = (brief?: Brief) =>
    brief ? !isKeepingAnswers(config) || isWhole(brief) : !reply || visit?.hasNoLog === true;
  const brief = await readLate<Brief | undefined>(
    (before = place.briefs.get(id)) => readOn(before, sourceOf(place, session), config),
    hasCaughtUp,
    session.transcriptPath ? LOG_WAIT_MS : 0,
  );
  if (!brief && !hasCaughtUp()) updateVisit(place, session, { hasNoLog: true });

  if (isKeepingAnswers(config) && brief?.lastTurn && isWhole(brief))
    keepAnswer(place, id, brief.lastTurn, visit?.tree);
  if (brief && config.memory.briefs.enabled) {
    const isOwnReply = reply && !visit?.wantsHandoff;
    place.briefs.put(id, isOwnReply ? { ...brief, reply: shortened(reply) } : brief);
  }
  if (!visit?.wantsHandoff) return undefined;
  updateVisit(place, session, { wantsHandoff: false });
  return saveHandoff(place, id, reply || (brief?.lastTurn?.reply ?? ''))
    ? 'Handoff saved. The next session here starts with it.'
    : 'No handoff was saved: the reply did not hold its five lines.';
}
