import { flag } from '../../fields.ts';
import { limit, symbol } from '../../query-fields.ts';
import { callerLines, perSymbol, subject } from '../../text/links.ts';
import { listed, tally } from '../../text/lists.ts';
import { plural } from '../../text/words.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'What calls a definition, with each calling line.',
  input: { symbol, references: flag('also list uses that are not calls'), limit },
  words: ['symbol'],
  async run({ symbol, references, limit }, { map, target }) {
    const answer = await (await map()).callers(target(symbol), { references, limit });
    const { results, symbols, unresolved } = answer;
    const noun = results.every(({ isCall }) => isCall) ? 'call' : 'use';
    const doubtful = `; ${plural(unresolved, 'more call')} of this name on unknown types`;
    return listed(answer, [
      `${tally(answer, noun)} of ${subject(symbols, symbol)}${unresolved > 0 ? doubtful : ''}`,
      ...perSymbol(symbols, results, ({ target }) => target, callerLines),
    ]);
  },
});
