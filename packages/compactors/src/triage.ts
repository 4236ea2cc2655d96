import type { Compactor, Page } from './types.ts';
import { showsAnyText } from './viewers.ts';

/** How much of a huge output is searched for signs, in characters. */
const SAMPLE = { head: 24_000, failures: 24_000, tail: 48_000 };
const FAILURE = /ail|AIL|rror|RROR/g;
const AROUND_FAILURE = 200;

/** The compactors that have a reason to walk over a page's lines. */
export function triage(page: Page, compactors: readonly Compactor[]): Compactor[] {
  const understands = ({ view }: Compactor) => view !== undefined && page.views.some(view);

  // A file or a filter may show anything, and output does not say which command wrote which line.
  const opaque = page.views.filter(showsAnyText);
  if (opaque.length > 0) {
    const isUnderstood = opaque.every((one) => compactors.some(({ view }) => view?.(one)));
    return isUnderstood ? compactors.filter(understands) : [];
  }

  const sample = sampleOf(page.text);
  return compactors.filter((compactor) => {
    const { command, sign, view } = compactor;
    if (!command && !sign && !view) return true;
    return (
      understands(compactor) ||
      (command !== undefined && page.segments.some(command)) ||
      (sign !== undefined && shows(sample, sign))
    );
  });
}

const shows = (text: string, sign: readonly string[] | RegExp): boolean =>
  sign instanceof RegExp ? text.search(sign) >= 0 : sign.some((one) => text.includes(one));

/** Bounds the cost of a sign, so that the number of families does not multiply the output's size. */
function sampleOf(text: string): string {
  const { head, failures, tail } = SAMPLE;
  if (text.length <= head + failures + tail) return text;
  const end = text.length - tail;
  const parts = [text.slice(0, head)];
  FAILURE.lastIndex = head;
  while (parts.length * 2 * AROUND_FAILURE < failures && FAILURE.test(text)) {
    const at = FAILURE.lastIndex;
    if (at > end) break;
    parts.push(text.slice(at - AROUND_FAILURE, at + AROUND_FAILURE));
    FAILURE.lastIndex = at + AROUND_FAILURE;
  }
  return [...parts, text.slice(end)].join('\n');
}
