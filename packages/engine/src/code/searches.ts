import { identifierIn, searchedIdentifier } from '@tf/guards';
import { countLines } from '@tf/text';
import type { ToolCall } from '@tf/transcripts';
import type { Shortener } from '../results/finished.ts';

/** An answer that its own budget cut would need two footers. */
const NO_BUDGET = '1000000';

function nameSearchedBy({ action, input }: ToolCall): string | undefined {
  if (action.kind === 'shell') return searchedIdentifier(action.command);
  const { pattern, output_mode: mode, '-n': _, ...narrowing } = input;
  const isPlain = mode === 'content' && Object.keys(narrowing).length === 0;
  return isPlain ? identifierIn(String(pattern)) : undefined;
}

/** A search for a name that the index knows, answered with its definition and its uses. */
export const indexedSearch: Shortener = ({ context, state, call, output }) => {
  const { code, config, cwd } = context;
  const name = config.tools.answerSearches && output.exitCode === 0 && nameSearchedBy(call);
  const words = ['callers', '--references', '--budget', NO_BUDGET];
  const text = name && code?.query(state.cwd ?? cwd, [...words, name]);
  if (!text) return undefined;
  const summary = `from the whole project's index, without imports, comments and strings. The search gave ${countLines(output.text)} lines`;
  return { mechanism: 'index', by: 'identifier-search', text, summary };
};
