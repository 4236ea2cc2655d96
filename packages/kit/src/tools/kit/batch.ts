import { BYTES_PER_TOKEN, fitBudget } from '../../budget.ts';
import { inputFromArgs, toolIn } from '../../command-line.ts';
import type { ToolContext } from '../../context.ts';
import { decodeLoosely } from '../../data/decode.ts';
import { readPiped } from '../../data/input.ts';
import { optionalTexts } from '../../fields.ts';
import { parseInput, shapeOf } from '../../input.ts';
import { defineTool } from '../../tool.ts';

const MAX_QUERIES = 30;
const LEAST_TOKENS = 200;

async function ask(
  query: string,
  context: ToolContext,
): Promise<{ data: object; text: string; isWhole: boolean }> {
  const { name, args } = toolIn(query, Object.keys(context.tools));
  const registered = context.tools[name];
  // A batch may run without a prompt, so it must not be a way round one.
  if (registered?.effect !== 'reads' || name === 'kit batch')
    throw new Error(`A batch takes only tools that read. Run \`tforge ${name}\` by itself.`);
  const tool = await registered.load();
  const input = parseInput(shapeOf(tool), inputFromArgs(tool, args));
  const budget = Math.min(
    Number(input.budget ?? context.config.tools[tool.budget ?? 'budget']),
    context.budget,
  );
  const { data, lines, isFitted, isPartial, hasFailed } = await tool.run(input, {
    ...context,
    budget,
    piped: undefined,
  });
  return {
    data,
    text: isFitted ? lines.join('\n') : await fitBudget(lines, budget, context.host),
    isWhole: !isPartial && !hasFailed,
  };
}

export const tool = defineTool({
  summary: 'Ask several tforge queries in one call. It takes only those that read.',
  input: { queries: optionalTexts('such as "map callers total" (default: the lines of stdin)') },
  words: ['queries'],
  budget: 'readBudget',
  async run({ queries: given = [] }, context) {
    const piped = async () =>
      decodeLoosely((await readPiped(context, 'Give some queries, or pipe them in.')).bytes).split(
        /\r?\n/,
      );
    const queries = (given.length > 0 ? given : await piped()).filter(
      (line) => !/^\s*(?:#|$)/.test(line),
    );
    if (queries.length > MAX_QUERIES)
      throw new Error(`A batch takes at most ${MAX_QUERIES} queries.`);
    const [results, lines]: [object[], string[]] = [[], []];
    let [left, isPartial] = [context.budget, false];
    for (const [at, query] of queries.entries()) {
      // What a short answer leaves goes to the later ones.
      const budget = Math.max(LEAST_TOKENS, Math.floor(left / (queries.length - at)));
      const { text, isWhole, ...result } = await ask(query, { ...context, budget }).catch(
        ({ message }: Error) => ({ error: message, text: `Error: ${message}`, isWhole: false }),
      );
      results.push({ query, ...result });
      lines.push(`$ ${query}`, text);
      left -= Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
      isPartial ||= !isWhole;
    }
    return { data: { results }, lines, isPartial, isFitted: true };
  },
});
