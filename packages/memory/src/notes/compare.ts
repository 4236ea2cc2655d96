import { overlap, stemOf, stemsOf, termsOf } from '../terms.ts';

const FILLERS = /^(?:a|an|the|please|we|our|always|should|must|is|are|be)$/;
const NEGATION = /\b(?:not|no|never|avoid|without|stop|cannot|forbid(?:den)?|\w+n['’]t)\b/gi;
const OPPOSITES = [
  ['enable', 'disable'],
  ['allow', 'deny'],
  ['allow', 'block'],
  ['include', 'exclude'],
  ['add', 'remove'],
  ['keep', 'remove'],
  ['before', 'after'],
  ['sync', 'async'],
  ['public', 'private'],
  ['true', 'false'],
  ['on', 'off'],
  ['required', 'optional'],
  ['tabs', 'spaces'],
  ['single', 'double'],
].map((pair) => pair.map(stemOf));
const CHOICE = /\b(?:use|uses|using|prefer|chose|switch(?:ed)? to)\b/i;
const SIMILAR = 0.5;

/** Only a word of prose loses its case: `-d` is not `-D`, nor `userId` `userID`, nor plan A a plan. */
function plainWord(word: string, index: number): string {
  const bare = word.replace(/^["'`(]+|["'`).,;:!。]{1,9}$/g, '') || word;
  const isProse = /^(?:\p{L}[\p{Ll}'’]+|\p{Lu}{2,})$/u.test(bare) && !word.includes('`');
  return isProse || (index === 0 && bare.length === 1) ? bare.toLowerCase() : bare;
}

/**
 * The same for texts that say the same, whatever their capitals, spacing, closing marks and articles.
 * Word order, numbers and signs count: a merge must never lose a meaning.
 */
export const fingerprintOf = (text: string): string =>
  text
    .normalize('NFKC')
    .split(/\s+/)
    .map(plainWord)
    .filter((word) => word && !FILLERS.test(word))
    .join(' ') || text;

const isNegated = (text: string): boolean => (text.match(NEGATION)?.length ?? 0) > 0;
const numbersIn = (text: string): string => (text.match(/\d+(?:\.\d+)?/g) ?? []).join(' ');
const topicOf = (text: string) =>
  stemsOf(text.replace(NEGATION, ' ').replace(/\d+|\balways\b/gi, ' '));

export type Relation = 'contradicts' | 'similar';

/** How two texts bear on each other, going by their words alone. */
export function relationOf(one: string, other: string): Relation | undefined {
  const [topic, otherTopic] = [topicOf(one), topicOf(other)];
  const shared = overlap(topic, otherTopic);
  if (shared < 1 / 3) return undefined;
  const [words, otherWords] = [one, other].map((text) => new Set(termsOf(text).map(stemOf)));
  const only = (a = '', b = '') => words?.has(a) && !words.has(b) && otherWords?.has(b);
  if (OPPOSITES.some(([a, b]) => only(a, b) || only(b, a))) return 'contradicts';
  if (shared < SIMILAR - 0.1) return undefined;
  if (isNegated(one) !== isNegated(other)) return 'contradicts';
  if (shared < SIMILAR) return undefined;
  const hasOtherNumbers = numbersIn(one) && numbersIn(other) && numbersIn(one) !== numbersIn(other);
  const isSwapped = shared === 1 && isNegated(one) && [...topic].join() !== [...otherTopic].join();
  const isOtherChoice =
    CHOICE.test(one) &&
    CHOICE.test(other) &&
    !isNegated(one) &&
    topic.size === otherTopic.size &&
    shared < 1;
  return hasOtherNumbers || isSwapped || isOtherChoice ? 'contradicts' : 'similar';
}
