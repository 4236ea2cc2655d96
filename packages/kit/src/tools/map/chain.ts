import { text } from '../../fields.ts';
import { depth } from '../../query-fields.ts';
import { listed } from '../../text/lists.ts';
import { mark } from '../../text/words.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'A shortest path of calls from one definition to another.',
  input: { from: text('the calling symbol'), to: text('the symbol to reach'), depth },
  words: ['from', 'to'],
  async run({ from, to, depth }, { map, target }) {
    const answer = await (await map()).chain(target(from), target(to), { depth });
    const steps = answer.results.map(
      ({ file, line, callLine, qualifiedName, match }, at) =>
        `${at > 0 ? '→ ' : ''}${file}:${callLine ?? line} ${qualifiedName}${mark(match)}`,
    );
    return listed(answer, steps.length > 0 ? steps : [`No path of calls from ${from} to ${to}.`]);
  },
});
