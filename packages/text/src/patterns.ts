export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Matches a whole word, in which `*` stands for anything. */
export const wildcard = (word: string): RegExp =>
  new RegExp(`^${word.split(/\*+/).map(escapeRegExp).join('.*')}$`, 's');
