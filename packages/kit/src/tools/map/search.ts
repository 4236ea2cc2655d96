import { clip } from '@tf/text';
import { flag, text } from '../../fields.ts';
import { limit, within } from '../../query-fields.ts';
import { placed } from '../../text/links.ts';
import { byFile, listed, tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';

const DEFAULT_LIMIT = 500;

export const tool = defineTool({
  summary: 'Search text, and name the definition around each hit.',
  input: {
    regex: text('a JavaScript regular expression'),
    path: within,
    fixed: flag('take it as plain text'),
    word: flag('match whole words only'),
    ignoreCase: flag('match either case'),
    limit,
  },
  words: ['regex', 'path'],
  async run({ regex, path, fixed, word, ignoreCase, limit = DEFAULT_LIMIT }, { map, target }) {
    const options = {
      path: path && target(path),
      isRegex: !fixed,
      isWord: word,
      ignoreCase,
      limit,
    };
    const answer = await (await map()).search(regex, options);
    const rows = byFile(
      answer.results,
      (hit) => `${placed(hit, hit.text)}: ${clip(hit.text.trim())}`,
    );
    return listed(answer, [tally(answer, 'hit'), ...rows]);
  },
});
