import { isActive, type SessionContext } from '../context.ts';
import type { Output } from './finished.ts';
import { cutEntry, withFooter } from './footer.ts';
import { compactRun } from './runs.ts';

/** The text to show for one part of a long run's output, if any. A part is compared with nothing. */
export function afterPart(
  context: SessionContext,
  command: string,
  output: Output,
): string | undefined {
  const { config, stash } = context;
  const run = { command, exitCode: output.exitCode, output: output.text };
  const shortening = isActive(context) ? compactRun(run, config) : undefined;
  const fetchCall = (id: string) => `Read ${stash.pathOf(id)}`;
  const shown = shortening && withFooter(shortening, output, { stash, fetchCall });
  if (!shortening || !shown) return undefined;
  context.ledger(cutEntry(output, { ...shortening, text: shown }));
  return shown;
}
