import { segmentsOf } from '@tf/shell';
import { wildcard } from '@tf/text';
import { Edits } from './edits.ts';
import { noisyCommands } from './general/noisy.ts';
import { toPage } from './page.ts';
import { defaultCompactors } from './registry.ts';
import { render } from './render.ts';
import { triage } from './triage.ts';
import type { Compaction, CompactOptions, Compactor, Run } from './types.ts';
import { quotesEscapes } from './viewers.ts';

/** Below this many characters, no cut pays for its marker and for saying where the rest is. */
const MIN_OUTPUT = 160;

/** Options, or a list of compactors to run in place of the built-in ones. */
export type Choice = CompactOptions | readonly Compactor[];

/** Shortens a command's output. Undefined means that it should pass through unchanged. */
export function compact(run: Run, choice: Choice = {}): Compaction | undefined {
  const selected = run.output.length < MIN_OUTPUT ? undefined : select(run, choice);
  if (!selected) return undefined;
  const { page, edits } = selected;
  const result = render(page, edits);
  if (result.cuts.length > 0) return result.text.length < run.output.length ? result : undefined;
  // Escape codes in a file that was asked for are a part of its text.
  if (page.views.length > 0 || page.text.length === run.output.length) return undefined;
  return { compactor: 'colour', text: page.text, cuts: [] };
}

/** What the compactors choose. Undefined if the command cannot be read, as it might be a viewer. */
export function select(run: Run, choice: Choice) {
  const segments = segmentsOf(run.command);
  const page = segments && toPage(run, segments);
  if (!page) return undefined;
  if (page.text.length < run.output.length && page.views.some(quotesEscapes)) return undefined;
  const compactors = triage(page, compactorsOf(choice));
  if (compactors.length === 0 && page.views.length > 0) return undefined;

  const edits = new Edits(page.lines);
  // Without the host's own notice, the reader would take the stashed text for the whole output.
  const host = edits.selectionFor('');
  for (const at of page.hostCuts) host.protect(at, at);
  for (const compactor of compactors) {
    try {
      compactor.select(page, edits.selectionFor(compactor.name));
    } catch (cause) {
      throw new Error(`The compactor "${compactor.name}" failed: ${cause}`, { cause });
    }
  }
  return { page, edits };
}

function compactorsOf(choice: Choice): readonly Compactor[] {
  if (Symbol.iterator in choice) return choice;
  const { extra = [], skip = [], noisy = [] } = choice;
  const skipped = skip.map(wildcard);
  return [
    ...extra,
    ...defaultCompactors,
    ...(noisy.length > 0 ? [noisyCommands(noisy)] : []),
  ].filter(({ name }) => !skipped.some((pattern) => pattern.test(name)));
}
