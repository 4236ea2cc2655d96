import { compact, type Run } from '@tf/compactors';
import { cutFooter } from './notes.ts';
import { digest, type Stash } from './stash.ts';

/** A smaller gain is not worth the chance that the agent asks for the rest. */
const MIN_GAIN_CHARS = 200;

export interface Shortened {
  text: string;
  compactor: string;
}

export interface ShortenOptions {
  stash: Stash;
  /** The call that shows a stashed text. */
  fetchCall(id: string): string;
  /** The size of what the host would show, where that is only a part of the output. */
  shownChars?: number;
}

/** Compacts a command's output and stashes the original. Undefined means: leave it as it is. */
export function shorten(run: Run, options: ShortenOptions): Shortened | undefined {
  const { stash, fetchCall, shownChars = run.output.length } = options;
  const compaction = compact(run);
  if (!compaction) return undefined;
  const footer = cutFooter(run.output, fetchCall(digest(run.output)));
  const text = `${compaction.text.trimEnd()}\n${footer}`;
  if (text.length > shownChars - MIN_GAIN_CHARS) return undefined;
  stash.save(run.output);
  return { text, compactor: compaction.compactor };
}
