import { type Action, subjectOf } from '@tf/transcripts';

/** Shorter lines and words recur by chance, or are guessed without being seen. */
const MIN_LINE = 12;
const WORD = /\w[\w./@-]{6,}\w/g;
/** A path or an identifier, which unlike a plain word cannot come from the model's own vocabulary. */
const NAME = /[_./\d]|[a-z][A-Z]/;

/** The pieces of a call that the model must have copied from somewhere. */
export function copiedText(action: Action): string[] {
  if (action.kind === 'edit') {
    const lines = action.before.split('\n').map((line) => line.trim());
    return lines.filter((line) => line.length >= MIN_LINE);
  }
  return (subjectOf(action).match(WORD) ?? []).filter((word) => NAME.test(word));
}

/** Text that the model can see, or that it could fetch. */
export interface Passage {
  text: string;
}

/** The removed passages that hold some of `pieces` which no visible passage holds. */
export function neededPassages<Removed extends Passage>(
  pieces: readonly string[],
  visible: readonly Passage[],
  removed: readonly Removed[],
): Removed[] {
  const needed: Removed[] = [];
  for (const piece of removed.length > 0 ? new Set(pieces) : []) {
    const holds = ({ text }: Passage) => text.includes(piece);
    if (needed.some(holds) || visible.findLast(holds)) continue;
    const source = removed.findLast(holds);
    if (source) needed.push(source);
  }
  return needed;
}
