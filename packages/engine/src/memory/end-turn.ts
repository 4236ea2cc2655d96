import { setTimeout } from 'node:timers/promises';
import { type Brief, handoffLines, shortened, storable } from '@tf/memory';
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

const LOG_WAIT = { tries: 6, ms: 50 };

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
  const read = (stored?: Brief) => readOn(stored, sourceOf(place, session), config);
  let brief = await read(place.briefs.get(id));
  // A very quick first turn can end before the host has written any of it.
  for (let tries = LOG_WAIT.tries; reply && tries > 0 && !brief; tries--)
    brief = await setTimeout(LOG_WAIT.ms, brief).then(read);

  if (isKeepingAnswers(config)) {
    // Whether a turn changed nothing shows only once all of it is in the log.
    for (let tries = LOG_WAIT.tries; reply && tries > 0 && !endsWith(brief, reply); tries--)
      brief = await setTimeout(LOG_WAIT.ms, brief).then(read);
    if (brief?.lastTurn && (!reply || endsWith(brief, reply)))
      keepAnswer(place, id, brief.lastTurn, visit?.tree);
  }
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
