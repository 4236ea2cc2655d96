import { optionalTexts } from '../../fields.ts';
import { depth, limit } from '../../query-fields.ts';
import { listed, tally } from '../../text/lists.ts';
import { testLines } from '../../text/tests.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'The tests that reach some code, nearest first.',
  input: {
    targets: optionalTexts('symbols or files (default: uncommitted changes)'),
    depth,
    limit,
  },
  words: ['targets'],
  async run({ targets = [], depth, limit }, { map, target }) {
    const asked = targets.length > 0 ? targets.map(target) : undefined;
    const answer = await (await map()).tests(asked, { depth, limit });
    const about = targets.join(', ') || 'the uncommitted changes';
    return listed(answer, [`${tally(answer, 'test')} for ${about}`, ...testLines(answer.results)]);
  },
});
