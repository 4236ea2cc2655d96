import type { SymbolDetail } from '@tf/codemap';
import { clip } from '@tf/text';
import { limit, symbol } from '../../query-fields.ts';
import { listed, tally } from '../../text/lists.ts';
import { described, range } from '../../text/words.ts';
import { defineTool } from '../../tool.ts';

/** With more namesakes than this, the caller is still choosing one. */
const MAX_DETAILED = 3;

const heading = (found: SymbolDetail): string =>
  `${found.file}:${range(found.line, found.endLine)} ${described(found)}`;

/** A doc comment's first sentence or paragraph, without the marks of a comment. */
function gist(doc: string): string {
  const lines = doc
    .split('\n')
    .map((line) =>
      line.replace(/^\s*(?:\/\*+|\*+\/?|\/\/+!?|#+|"""|''')|(?:\*\/|"""|''')\s*$/g, '').trim(),
    );
  return clip(
    lines
      .join('\n')
      .trim()
      .split(/\n\n|(?<=\.)\s/, 1)
      .join()
      .replaceAll('\n', ' '),
    200,
  );
}

const details = ({ doc, members, file }: SymbolDetail): string[] => [
  ...(doc ? [gist(doc)] : []),
  ...members.map((member) => {
    const place = member.file === file ? member.line : `${member.file}:${member.line}`;
    return `${place} ${clip(member.signature)}`;
  }),
];

export const tool = defineTool({
  summary: "A definition's place, signature, doc and members, without its body.",
  input: { symbol, limit },
  words: ['symbol'],
  async run({ symbol, limit }, { map, target }) {
    const answer = await (await map()).sym(target(symbol), { limit });
    const { results, total } = answer;
    const rows = results.flatMap((one) => [
      heading(one),
      ...(total > MAX_DETAILED ? [] : details(one)),
    ]);
    return listed(answer, total > 1 ? [tally(answer, 'definition'), ...rows] : rows);
  },
});
