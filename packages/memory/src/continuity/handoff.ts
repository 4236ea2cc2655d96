import { oneLine, storable } from '../text.ts';

export const HANDOFF_LABELS = ['Done', 'Stopped at', 'Decisions', 'Failed', 'Next'] as const;

/** What an agent wrote for its successor, because the user asked it to. */
export interface Handoff {
  sessionId: string;
  worktree: string;
  at: number;
  /** One for each of `HANDOFF_LABELS`. */
  lines: string[];
  /** The session that was given it at its start. */
  loadedBy?: string;
  /** That session was a script's, so the user's next one still gets it. */
  isLoadedByScript?: boolean;
}

const LABELLED =
  /^[\s>*_\d.)#-]{0,12}(?:what )?(done|stopped at|decisions?|failed|next)(?: steps?)?[*_ ]{0,4}:[*_ ]{0,4}/gim;

/** The five lines in a reply, or undefined if it holds no handoff. Markdown around them is fine. */
export function handoffLines(reply: string): string[] | undefined {
  const [, ...pieces] = storable(reply, 8000)
    .replace(/^```.*$/gm, '')
    .split(LABELLED);
  const lines = HANDOFF_LABELS.map((label) => {
    const at = pieces.findIndex(
      (piece, index) => index % 2 === 0 && label.toLowerCase().startsWith(piece.toLowerCase()),
    );
    return at < 0 ? '' : oneLine(pieces[at + 1] ?? '');
  });
  return lines.filter(Boolean).length >= 3 ? lines : undefined;
}
