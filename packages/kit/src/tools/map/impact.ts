import { groupBy, plural } from '@tf/text';
import { texts } from '../../fields.ts';
import { depth, limit } from '../../query-fields.ts';
import { placed, subject } from '../../text/links.ts';
import { byFile, listed, tally } from '../../text/lists.ts';
import { mark } from '../../text/words.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'What a change could break: its users, and theirs, nearest first.',
  input: { targets: texts('symbols or files'), depth, limit },
  words: ['targets'],
  async run({ targets, depth, limit }, { map, target }) {
    const answer = await (await map()).impact(targets.map(target), { depth, limit });
    const [only = ''] = targets;
    const about = targets.length === 1 ? subject(answer.symbols, only) : targets.join(', ');
    const steps = [...groupBy(answer.results, (one) => String(one.depth))].flatMap(
      ([step, all]) => [
        `${plural(Number(step), 'step')} away:`,
        ...byFile(
          all,
          (one) => `${placed(one)}${one.depth > 1 ? ` via ${one.via}` : ''}${mark(one.match)}`,
        ),
      ],
    );
    return listed(answer, [`${tally(answer, 'user')} of ${about}`, ...steps]);
  },
});
