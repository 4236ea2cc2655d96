import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { type RequestBody, textOf } from './api.ts';

export { countTokens };

/** A request's o200k tokens, which stand in for Claude's own. The API omits a deferred tool. */
export function requestTokens({ system, tools = [], messages }: RequestBody): number {
  const loaded = tools.filter((tool) => !tool.defer_loading).map((tool) => JSON.stringify(tool));
  const texts = [textOf(system), ...loaded, ...messages.map(({ content }) => textOf(content))];
  return texts.reduce((sum, text) => sum + countTokens(text), 0);
}
