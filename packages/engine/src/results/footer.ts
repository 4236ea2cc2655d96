import type { LedgerEntry } from '../ledger.ts';
import { footer } from '../notes.ts';
import { digest, type Stash } from '../stash.ts';
import type { Output, Shortening } from './finished.ts';

/** A smaller gain is not worth the chance that the agent asks for the rest. */
const MIN_GAIN_CHARS = 200;

export interface Keeping {
  stash: Pick<Stash, 'save'>;
  /** The call that shows a stashed text. */
  fetchCall(id: string): string;
}

/**
 * Stashes the original and says how to get it. Undefined means that too little is gained. It throws
 * if the stash fails, and then nothing is cut.
 */
export function withFooter(
  { text, summary }: Shortening,
  { text: original, shownChars = original.length }: Pick<Output, 'text' | 'shownChars'>,
  { stash, fetchCall }: Keeping,
): string | undefined {
  const ending = summary && footer(summary, fetchCall(digest(original)));
  const shown = [text.trimEnd(), ending].filter(Boolean).join('\n');
  if (shown.length > shownChars - MIN_GAIN_CHARS) return undefined;
  stash.save(original);
  return shown;
}

/** The ledger's entry for a result that is shown as `shown`, footer and all. */
export const cutEntry = (output: Output, shown: Shortening): LedgerEntry => ({
  type: 'compact',
  mechanism: shown.mechanism,
  compactor: shown.by,
  charsBefore: output.shownChars ?? output.text.length,
  charsAfter: shown.text.length,
});
