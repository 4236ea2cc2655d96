import { plural } from '@tf/text';
import { flag, texts } from '../../fields.ts';
import { callerLines } from '../../text/links.ts';
import { defineTool } from '../../tool.ts';
import { tool as read } from '../read.ts';

export const tool = defineTool({
  summary: 'A definition with its callers, its callees and its tests.',
  input: {
    symbols: texts('NAME, Type.name, path#NAME or path:LINE'),
    references: flag('also list uses that are not calls'),
  },
  words: ['symbols'],
  budget: 'readBudget',
  async run({ symbols, references }, context) {
    const map = await context.map();
    // To `read`, path:LINE is that one line.
    const targets = await Promise.all(
      symbols.map(async (symbol) => {
        const [found] = /:\d+$/.test(symbol)
          ? (await map.symbols(context.target(symbol))).results
          : [];
        return found ? `${found.file}#${found.qualifiedName}` : symbol;
      }),
    );
    const answer = await read.run({ targets, context: true }, context);
    if (!references) return answer;
    const uses = await Promise.all(
      targets.map((one) => map.callers(context.target(one), { references, inherited: true })),
    );
    const others = uses.flatMap(({ results }) => results.filter(({ isCall }) => !isCall));
    return {
      ...answer,
      data: { ...answer.data, references: others },
      lines: [...answer.lines, `- ${plural(others.length, 'other use')}`, ...callerLines(others)],
    };
  },
});
