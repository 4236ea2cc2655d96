import { segmentsOf } from '@tf/shell';
import { Edits } from './edits.ts';
import { toPage } from './page.ts';
import { defaultCompactors } from './registry.ts';
import { render } from './render.ts';
import type { Compaction, Compactor, Run } from './types.ts';
import { showsRequestedText } from './viewers.ts';

/** Below this many characters, no cut pays for its marker and for saying where the rest is. */
const MIN_OUTPUT = 400;

/** Shortens a command's output. Undefined means that it should pass through unchanged. */
export function compact(
  run: Run,
  compactors: readonly Compactor[] = defaultCompactors,
): Compaction | undefined {
  if (run.output.length < MIN_OUTPUT) return undefined;
  // A command that cannot be read might be a viewer.
  const segments = segmentsOf(run.command);
  if (!segments || segments.some(showsRequestedText)) return undefined;

  const page = toPage(run, segments);
  const edits = new Edits(page.lines.length);
  for (const compactor of compactors) compactor.select(page, edits.selectionFor(compactor.name));

  const result = render(page, edits);
  if (result.cuts.length > 0) return result.text.length < run.output.length ? result : undefined;
  if (page.text.length === run.output.length) return undefined;
  return { compactor: 'colour', text: page.text, cuts: [] };
}
