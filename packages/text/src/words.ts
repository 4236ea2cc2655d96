/** Opens every line that tforge puts among a tool's own. */
export const NOTE_OPENING = '[tforge: ';

export const note = (text: string): string => `${NOTE_OPENING}${text}]`;

export const plural = (count: number, noun: string, nouns = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : nouns}`;

/** The start of a text, which never ends in half a character. */
export const firstChars = (text: string, chars: number): string =>
  text.slice(0, Math.max(0, chars)).replace(/[\ud800-\udbff]$/, '');

/** A text in at most `chars` characters, its ellipsis included. The default suits a line of a list. */
export const clip = (text: string, chars = 140): string =>
  text.length <= chars ? text : `${firstChars(text, chars - 1)}…`;
