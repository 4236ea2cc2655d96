import { clip } from '@tf/text';
import { file, limit } from '../../query-fields.ts';
import { importedNames } from '../../text/imports.ts';
import { listed, tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'What a file imports, and the files that this leads to.',
  input: { file, limit },
  words: ['file'],
  async run({ file, limit }, { map, target }) {
    const answer = await (await map()).imports(target(file), { limit });
    const rows = answer.results.map(
      (one) => `${one.line} ${clip(one.targets.join(' ')) || one.specifier}${importedNames(one)}`,
    );
    return listed(answer, [tally(answer, 'import'), ...rows]);
  },
});
