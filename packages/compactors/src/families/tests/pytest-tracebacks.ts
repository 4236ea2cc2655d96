import { type FrameFormat, PYTHON_LIBRARY } from '../../shared/frames.ts';
import { matches } from '../../shared/lines.ts';
import type { Span } from '../../shared/spans.ts';
import type { Selection } from '../../types.ts';

/** Lines of the user's own function that stay above the one that failed. */
const OWN_CONTEXT = 8;

const OPENING = /^_+ \S.* _+ ?$|^(?:The above exception|During handling of)/;
const CLOSING = /^\S+\.py:\d+: ?\w*$/;
const SOURCE = /^ {4}|^$/;

/** A frame of `--tb=short`, or one from the middle of a stack: its place, then its line. */
export const shortEntries: FrameFormat = {
  location: /^(?:\S+\.py|<frozen [\w.]+>):\d+: in \S+$/,
  library: PYTHON_LIBRARY,
  hasSource: true,
  isInnermostLast: true,
};

/** A long entry gives the arguments, quotes its function down to a `>`, and ends with its place. */
export function trimLongEntries(lines: readonly string[], selection: Selection, span: Span): void {
  let failedAt: number | undefined;
  for (let at = span.from; at <= span.to; at++) {
    const line = lines[at] ?? '';
    if (line.startsWith('>   ')) failedAt ??= at;
    else if (matches(OPENING, line)) failedAt = undefined;
    else if (failedAt !== undefined && matches(CLOSING, line)) {
      let from = failedAt;
      while (from > span.from && matches(SOURCE, lines[from - 1])) from--;
      if (PYTHON_LIBRARY.test(line)) selection.cut(from, failedAt - 1, 'library source');
      else selection.cut(from + 2, failedAt - 1 - OWN_CONTEXT, 'source');
      failedAt = undefined;
    }
  }
}
