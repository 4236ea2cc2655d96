/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

const UNSPACED = '\\u0e00-\\u0e7f\\u3005\\u3040-\\u30fa\\u30fc\\u3400-\\u9fff\\uac00-\\ud7af';
const ASCII_WORD = /\w+/g;
const ASCII_PART = /[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const MAX_TERM_CHARS = 64;

const STOP_WORDS = new Set(
  `a about after all also an and any are as at be been before but by can could did do does for from
  had has have how i if in into is it its me my of on or our s should so some t than that the their
  them then there these they this those to us was we were what when where which while who why will
  with would you your`.split(/\s+/),
);

const isAscii = (text: string): boolean => !/[^\0-\x7f]/.test(text);

/** Unicode's classes take milliseconds to compile, so plain text does without them. */
let anyWord: RegExp | undefined;

function wordsOf(text: string): string[] {
  if (isAscii(text)) return text.match(ASCII_WORD) ?? [];
  anyWord ??= new RegExp(`[${UNSPACED}]+|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}_])+`, 'gu');
  const bare = text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđı]/gi, (letter) => PLAIN[letter.toLowerCase()] ?? letter);
  return bare.normalize('NFC').match(anyWord) ?? [];
}

const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`);

/** Scripts without spaces match by pairs of characters, and by one where only one is asked for. */
function gramsOf(run: string, isQuery: boolean): string[] {
  const characters = [...run];
  const pairs = characters.slice(1).map((character, index) => characters[index] + character);
  return isQuery && pairs.length > 0 ? pairs : [...pairs, ...characters];
}

function split(text: string, isQuery: boolean): string[] {
  const terms: string[] = [];
  for (const word of wordsOf(text)) {
    if (IS_UNSPACED.test(word)) {
      for (const gram of gramsOf(word, isQuery)) terms.push(gram);
    } else if (word.length <= MAX_TERM_CHARS) {
      const parts = (isAscii(word) ? word.match(ASCII_PART) : word.match(/[^_]+/g)) ?? [];
      if (parts.length > 1) terms.push(parts.join('').toLowerCase());
      // The pieces of a hash mean nothing.
      if (parts.length > 2 && /^[\da-f]+$/.test(word)) continue;
      for (const part of parts) terms.push(part.toLowerCase());
    }
  }
  return terms;
}

/** The words of a text, in lower case and without accents. An identifier gives its parts too. */
export const termsOf = (text: string): string[] => split(text, false);

/** The words that say what a text is about, each once. */
export function keywordsOf(text: string): string[] {
  const terms = [...new Set(split(text, true))];
  const telling = terms.filter((term) => !STOP_WORDS.has(term));
  return telling.length > 0 ? telling : terms;
}

/** A rough stem, for comparing texts outside the index. */
export const stemOf = (term: string): string =>
  term.replace(/(?<=[a-z]{3})(?:ing|ed|ies|es|(?<!s)s|e|y)$/, '');

export const stemsOf = (text: string): Set<string> => new Set(keywordsOf(text).map(stemOf));

/** The share of two sets' members that both have. */
export function overlap(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  const shared = [...one].filter((member) => other.has(member)).length;
  return shared / (one.size + other.size - shared || 1);
}
