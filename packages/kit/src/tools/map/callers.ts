import { plural } from '@tf/text';
import { flag } from '../../fields.ts';
import { limit, symbol } from '../../query-fields.ts';
import { callerLines, perSymbol, subject } from '../../text/links.ts';
import { listed, tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'What calls a definition, with each calling line.',
  input: {
    symbol,
    references: flag('also list uses that are not calls'),
    inherited: flag('also list calls made through a base type'),
    limit,
  },
  words: ['symbol'],
  async run({ symbol, references, inherited, limit }, { map, target }) {
    const answer = await (await map()).callers(target(symbol), {
      references,
      inherited: inherited || references,
      limit,
    });
    const { results, symbols, unresolved, bases } = answer;
    const noun = results.every(({ isCall }) => isCall) ? 'call' : 'use';
    const hasOthers = bases.length > 0 && !inherited && !references;
    const doubtful = `; ${plural(unresolved, 'more call')} of this name on ${hasOthers ? 'base or ' : ''}unknown types`;
    return listed(answer, [
      `${tally(answer, noun)} of ${subject(symbols, symbol)}${unresolved > 0 ? doubtful : ''}`,
      ...(hasOthers
        ? [`Calls through a base type are listed as the callers of ${bases.join(', ')}`]
        : []),
      ...perSymbol(symbols, results, ({ target }) => target, callerLines),
    ]);
  },
});
