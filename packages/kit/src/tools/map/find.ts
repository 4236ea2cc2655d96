import type { SymbolKind } from '@tf/codemap';
import { optionalText, texts } from '../../fields.ts';
import { limit, within } from '../../query-fields.ts';
import { listed, tally } from '../../text/lists.ts';
import { described } from '../../text/words.ts';
import { defineTool } from '../../tool.ts';

const DEFAULT_LIMIT = 8;

export const tool = defineTool({
  summary: 'Find definitions by name or by words, the best first.',
  input: {
    words: texts('a name, or words that describe it'),
    path: within,
    kind: optionalText('only this kind, such as function, method or class'),
    limit,
  },
  words: ['words'],
  async run({ words, path, kind, limit }, { map, target }) {
    const options = {
      path: path && target(path),
      kind: kind as SymbolKind | undefined,
      limit: limit ?? DEFAULT_LIMIT,
    };
    const found = await (await map()).find(words.join(' '), options);
    // Whoever typed a whole name wants that one, and the total tells of the rest.
    const exact = found.results.filter(({ name }) => name === words.join(' '));
    const answer = exact.length > 0 && limit === undefined ? { ...found, results: exact } : found;
    const rows = answer.results.map((one) => `${one.file}:${one.line} ${described(one)}`);
    const isWhole = rows.length > 0 && rows.length === answer.total;
    return listed(answer, isWhole ? rows : [tally(answer, 'definition'), ...rows]);
  },
});
