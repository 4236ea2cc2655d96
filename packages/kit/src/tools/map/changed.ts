import type { ChangedSymbol } from '@tf/codemap';
import { clip, plural } from '@tf/text';
import { optionalText } from '../../fields.ts';
import { limit } from '../../query-fields.ts';
import { byFile, listed, tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';

const row = ({ line, change, qualifiedName, signature, oldSignature = '' }: ChangedSymbol) =>
  change === 'signature'
    ? `${line} signature ${qualifiedName}: ${clip(oldSignature)} → ${clip(signature)}`
    : `${line} ${change} ${qualifiedName}`;

export const tool = defineTool({
  summary: 'The definitions that differ from a git ref.',
  input: { ref: optionalText('a commit, branch or tag (default: HEAD)'), limit },
  words: ['ref'],
  async run({ ref, limit }, { map }) {
    const answer = await (await map()).changed(ref, { limit });
    const named = new Set(answer.results.map(({ file }) => file));
    return listed(answer, [
      `${tally(answer, 'definition')} changed, in ${plural(answer.files.length, 'changed file')}`,
      ...byFile(answer.results, row),
      ...answer.files.filter((file) => !named.has(file)),
    ]);
  },
});
