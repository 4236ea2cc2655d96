import { keywordsOf, termsOf } from './terms.ts';

/** Ranking gains nothing from more repeats than this, and each one slows a query. */
const MAX_REPEATS = 8;
const MAX_QUERY_TERMS = 48;

/** What an FTS5 column is given. The terms are split here, and FTS5 only stems them. */
export function indexed(texts: readonly string[]): string {
  const seen = new Map<string, number>();
  const isWanted = (term: string) => {
    const count = seen.get(term) ?? 0;
    seen.set(term, count + 1);
    return count < MAX_REPEATS;
  };
  return texts.flatMap((text) => termsOf(text).filter(isWanted)).join(' ');
}

/** A user's words as FTS5 strings. Terms hold no quote, so no syntax gets through. */
export const queryTerms = (words: string): string[] =>
  keywordsOf(words)
    .slice(0, MAX_QUERY_TERMS)
    .map((term) => `"${term}"`);
