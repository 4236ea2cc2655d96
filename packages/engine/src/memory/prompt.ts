import { charged, isRemembering, type MemorySession, placeOf } from './place.ts';
import { answerFor, isKeepingAnswers } from './questions.ts';
import { updateVisit } from './visits.ts';

export interface Prompt {
  text: string;
  /** A person typed it, and is there to read an answer. Nothing else is ever held. */
  isAttended: boolean;
  /** It comes with an image or a document. */
  hasAttachments?: boolean;
  /** A prune is about to shrink the conversation. */
  isPruning?: boolean;
}

export interface PromptDecision {
  /** The prompt is not sent, and the user is shown this. */
  hold?: string;
  /** For the model, beside the prompt. */
  context?: string;
}

/** A prompt is about to start a turn. */
export async function beforePrompt(
  session: MemorySession,
  prompt: Prompt,
): Promise<PromptDecision> {
  const { text, isAttended, hasAttachments, isPruning } = prompt;
  if (!isRemembering(session.config) || /^\s*(\/[\w:.-]+(\s|$)|!)/.test(text)) return {};
  const place = placeOf(session.cwd);
  const visit = place.visits.get(session.id);
  // The turn that was to write a handoff never finished.
  if (visit?.wantsHandoff) updateVisit(place, session, { wantsHandoff: false });
  const answer = isKeepingAnswers(session.config)
    ? answerFor(place, session, hasAttachments ? '' : text, isAttended)
    : {};
  if (answer.hold) return answer;
  const mayHold = isAttended && !isPruning;
  const hold = mayHold && (await (await import('./cold.ts')).coldNotice(place, session));
  if (!hold) return { context: charged(session, answer.context) };
  // A question that was being sent again must not be answered from memory once more.
  updateVisit(place, session, { answered: visit?.answered });
  return { hold };
}
