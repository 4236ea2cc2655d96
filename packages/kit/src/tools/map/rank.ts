import { limit, within } from '../../query-fields.ts';
import { listed, tally } from '../../text/lists.ts';
import { someNames } from '../../text/words.ts';
import { defineTool } from '../../tool.ts';

const DEFAULT_LIMIT = 30;
const NAMES_A_FILE = 5;

export const tool = defineTool({
  summary: 'The files that the rest leans on most, with their main definitions.',
  input: { path: within, limit },
  words: ['path'],
  async run({ path, limit = DEFAULT_LIMIT }, { map, target }) {
    const answer = await (await map()).rank({ path: path && target(path), limit });
    const rows = answer.results.map(({ file, symbols }) => file + someNames(symbols, NAMES_A_FILE));
    return listed(answer, [`${tally(answer, 'source file')}, the most used first`, ...rows]);
  },
});
