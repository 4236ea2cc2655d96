import type { Excerpt } from '@tf/codemap/read';
import { Kit } from '@tf/kit';
import { cliHost } from '../code/host.ts';

/** The plan's own `inlineMaxChars` decides what fits in a prompt. */
const BUDGET_TOKENS = 100_000;

/** A symbol's source as `tforge read` finds it, with no line numbers to get in the way of an edit. */
export async function readSymbol(root: string, target: string): Promise<string> {
  const kit = new Kit({ cwd: root, host: cliHost });
  try {
    const { data } = await kit.call('read', { targets: [target], budget: BUDGET_TOKENS });
    const { results } = data as { results: Excerpt[] };
    return results.map(({ file, firstLine, text }) => `${file}:${firstLine}\n${text}`).join('\n\n');
  } finally {
    kit.close();
  }
}
