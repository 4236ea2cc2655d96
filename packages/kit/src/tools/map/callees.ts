import { limit, symbol } from '../../query-fields.ts';
import { calleeLines, perSymbol, subject } from '../../text/links.ts';
import { listed, tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: "The project's definitions that one calls.",
  input: { symbol, limit },
  words: ['symbol'],
  async run({ symbol, limit }, { map, target }) {
    const answer = await (await map()).callees(target(symbol), { limit });
    const { results, symbols } = answer;
    return listed(answer, [
      `${tally(answer, 'callee')} of ${subject(symbols, symbol)}`,
      ...perSymbol(symbols, results, ({ caller }) => caller, calleeLines),
    ]);
  },
});
