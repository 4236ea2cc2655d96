import { unique } from '../collections.ts';
import { type Facts, TITLED } from '../parse/facts.ts';

/** The columns of the full-text table, which says which files to look in. */
export type Column = 'defined' | 'used' | 'extended' | 'words';

/** One token for a name. FTS5 folds case, so a capital is marked. Lookups check the name again. */
export const toTerm = (name: string): string =>
  name.replace(/[^\w$\u0080-\uffff]/g, '_').replace(/[A-Z]/g, '^$&');

export const fromTerm = (term: string): string =>
  term.replace(/\^(.)/g, (_, letter: string) => letter.toUpperCase());

/** `parse`, `http` and `url` from `parseHTTP_url`. */
export const wordsOf = (text: string): string[] =>
  (text.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+|\p{N}+/gu) ?? []).map((word) =>
    word.toLowerCase(),
  );

export function termsOf({ symbols, references, links }: Facts): Record<Column, string> {
  const terms = (names: readonly string[]) => unique(names).map(toTerm).join(' ');
  const names = unique(symbols.map(({ name }) => name));
  return {
    defined: terms(
      symbols.filter(({ kind }) => kind === 'heading' || !TITLED.has(kind)).map(({ name }) => name),
    ),
    used: terms([
      ...references.map(([name]) => name),
      ...links.imports.flatMap((one) => one.names.map(({ name }) => name)),
    ]),
    extended: terms(symbols.flatMap(({ ownerName }) => ownerName ?? [])),
    words: unique(wordsOf(names.join(' '))).join(' '),
  };
}
