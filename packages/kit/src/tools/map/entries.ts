import { clip } from '@tf/text';
import { limit, within } from '../../query-fields.ts';
import { byFile, listed, tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'Entry points: mains, bins, package exports, routes and commands.',
  input: { path: within, limit },
  words: ['path'],
  async run({ path, limit }, { map, target }) {
    const answer = await (await map()).entries({ path: path && target(path), limit });
    const rows = byFile(answer.results, ({ line, kind, text }) => `${line} ${kind}: ${clip(text)}`);
    return listed(answer, [tally(answer, 'entry point'), ...rows]);
  },
});
