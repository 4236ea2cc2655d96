import type { Duplicate } from '@tf/codemap/audit';
import { count } from '../../fields.ts';
import { firstFew, tally } from '../../text/lists.ts';
import { range } from '../../text/words.ts';
import { defineTool } from '../../tool.ts';
import { audited, scope } from './shared.ts';

function row({ copies, tokens, similarity }: Duplicate): string {
  const places = copies.map(
    ({ file, line, endLine, name }) => `${file}:${range(line, endLine)} ${name}`,
  );
  const alike = similarity === 1 ? 'same' : `${Math.round(similarity * 100)}% alike`;
  return `${tokens} tokens, ${alike}: ${firstFew(places)}`;
}

export const tool = defineTool({
  summary: 'Functions that are copies of each other, the most wasteful first.',
  input: {
    ...scope,
    minTokens: count('least size of a function, in tokens of code (default: 14)'),
  },
  words: ['path'],
  async run(input, context) {
    const data = await audited(context, input, (audits, how) => audits.duplicates(how));
    return {
      data,
      lines: [tally(data, 'set of copies', 'sets of copies'), ...data.results.map(row)],
    };
  },
});
