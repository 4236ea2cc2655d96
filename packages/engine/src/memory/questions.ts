import {
  closestAnswer,
  dateOf,
  isReusable,
  oneLine,
  questionKey,
  storable,
  type Turn,
} from '@tf/memory';
import { clip } from '@tf/text';
import type { Config } from '../config/schema.ts';
import { digest } from '../stash.ts';
import { treeDigest } from './git.ts';
import type { MemorySession, Place } from './place.ts';
import { updateVisit } from './visits.ts';

const HINT_CHARS = { question: 100, answer: 400 };

export const isKeepingAnswers = ({ memory: { questions } }: Config): boolean =>
  questions.hint || questions.answer;

const keyOf = (question: string): string => digest(questionKey(question));

/** `treeBefore` is the work tree's digest from when the turn began. */
export function keepAnswer(place: Place, sessionId: string, turn: Turn, treeBefore?: string): void {
  const { request: question, reply: answer, isReadOnly, at } = turn;
  if (!answer || !isReusable(question)) return;
  const isWhole = !/…$|\[(secret|private)\]/.test(answer);
  const isSame = isReadOnly && isWhole && treeBefore && treeBefore === treeDigest(place.worktree);
  const tree = isSame ? treeBefore : undefined;
  place.answers.put(keyOf(question), { sessionId, at, question, answer, tree });
}

/** An earlier answer: for the user in place of a request, or for the agent as a hint. */
export function answerFor(
  place: Place,
  session: MemorySession,
  prompt: string,
  mayHold: boolean,
): { hold?: string; context?: string } {
  const { hint, answer } = session.config.memory.questions;
  const question = storable(prompt, 1000);
  const key = isReusable(question) ? keyOf(question) : undefined;
  const isInsisting = key !== undefined && place.visits.get(session.id)?.answered === key;
  const tree = key && answer ? treeDigest(place.worktree) : undefined;
  const same = key && tree && mayHold && !isInsisting ? place.answers.get(key) : undefined;
  const isAnswered = same !== undefined && same.tree === tree;
  updateVisit(place, session, { tree, answered: isAnswered ? key : undefined });
  if (isAnswered) {
    const head = `Answered on ${dateOf(same.at)}, and no file has changed since. Send it again to ask the model.`;
    return { hold: `${head}\n\n${same.answer}` };
  }
  const close = key && hint && !isInsisting && closestAnswer(question, place.answers.all());
  if (!close) return {};
  const [asked, said] = [close.question, close.answer].map(oneLine) as [string, string];
  return {
    context: `On ${dateOf(close.at)}, "${clip(asked, HINT_CHARS.question)}" was answered as follows, which may be out of date: ${clip(said, HINT_CHARS.answer)}`,
  };
}
