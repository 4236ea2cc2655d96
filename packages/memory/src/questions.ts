import { keywordsOf, overlap, stemsOf } from './terms.ts';

/** A question that was asked before, and what the agent said. */
export interface Answer {
  sessionId: string;
  at: number;
  question: string;
  answer: string;
  /** A digest of the work tree, if the turn only looked at it and left it as it was. */
  tree?: string;
}

const OPENS_A_QUESTION =
  /^(?:what|which|where|when|who|why|how|is|are|does|explain|describe|tell me)\b/i;
const ASKS_FOR_WORK = /^(?:(?:can|could|would|will) you|please)\b/i;
const WANTS_A_FRESH_LOOK =
  /\b(?:re-?)?(?:review|verif|test|check|audit|validat|confirm)|\b(?:again|still|now|today|latest|currently|yet|time|date)\b/i;
/** Words whose meaning lies in the conversation, which another session does not share. */
const LEANS_ON_CONTEXT =
  /\b(?:it|they|them|those|these|above|earlier|previous|you|your)\b|\b(?:this|that)\b(?! (?:project|repo|repository|codebase|app|package|library)\b)/i;
const MAX_QUESTION_CHARS = 500;
const CLOSE = 0.7;

/** Whether a prompt is a question that stands by itself, and whose answer could be used again. */
export function isReusable(prompt: string): boolean {
  const text = prompt.trim();
  if (text.length > MAX_QUESTION_CHARS || /^[/!]|\[(?:private|secret)\]/.test(text)) return false;
  if (!OPENS_A_QUESTION.test(text) && !/[?？]$/.test(text)) return false;
  const goesThrough = [ASKS_FOR_WORK, WANTS_A_FRESH_LOOK, LEANS_ON_CONTEXT];
  return !goesThrough.some((pattern) => pattern.test(text)) && keywordsOf(text).length >= 2;
}

/** The same for a question however it is spaced, capitalised or ended. */
export const questionKey = (question: string): string =>
  question
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/ ?[?？.!]{1,9}$/, '');

/** The earlier answer whose question is closest to this one, if any is close. */
export function closestAnswer(question: string, answers: readonly Answer[]): Answer | undefined {
  const stems = stemsOf(question);
  return answers
    .map((answer) => ({ answer, likeness: overlap(stems, stemsOf(answer.question)) }))
    .filter(({ likeness }) => likeness >= CLOSE)
    .sort((a, b) => b.likeness - a.likeness || b.answer.at - a.answer.at)[0]?.answer;
}
