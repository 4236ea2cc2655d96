import { redact } from '@tf/store/redact';
import { clip, plural } from '@tf/text';

/** Far more than is ever kept of one text, and little enough to redact at once. */
const MAX_REDACTED_CHARS = 32_000;

/** Control characters go too: stored text could otherwise move a terminal's cursor. */
export const oneLine = (text: string): string =>
  text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();

/** Text as it may be stored. It is redacted first, since a cut could hide a secret's shape. */
export const storable = (text: string, chars: number): string =>
  clip(redact(text.slice(0, MAX_REDACTED_CHARS)).trim(), chars);

const PIECE = /[A-Z]?[a-z]{1,7}|[A-Z]{1,2}|\d{1,3}|\n|\S/gu;

/** A count of tokens that errs high, for ids and other scripts too. */
export const tokensIn = (text: string): number => text.match(PIECE)?.length ?? 0;

export function clipToTokens(text: string, tokens: number): string {
  const excess = [...text.slice(0, tokens * 16).matchAll(PIECE)][tokens];
  return clip(text, excess?.index ?? tokens * 16);
}

/** The leading lines that fit in a number of tokens. */
export function linesWithin(lines: readonly string[], tokens: number): string[] {
  let left = tokens;
  return lines.filter((line) => {
    left -= tokensIn(line) + 1;
    return left >= 0;
  });
}

export const DAY = 86_400_000;
const UNITS: [name: string, ms: number][] = [
  ['day', DAY],
  ['hour', 3_600_000],
  ['minute', 60_000],
];

export function ageOf(at: number, now: number): string {
  const unit = UNITS.find(([, ms]) => now - at >= ms);
  return unit ? `${plural(Math.floor((now - at) / unit[1]), unit[0])} ago` : 'just now';
}

/** The local date, as `YYYY-MM-DD`. */
export const dateOf = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
