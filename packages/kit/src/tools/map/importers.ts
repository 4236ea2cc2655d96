import { file, limit } from '../../query-fields.ts';
import { importedNames } from '../../text/imports.ts';
import { byFile, listed, tally } from '../../text/lists.ts';
import { defineTool } from '../../tool.ts';

export const tool = defineTool({
  summary: 'The files that import a file.',
  input: { file, limit },
  words: ['file'],
  async run({ file, limit }, { map, target }) {
    const answer = await (await map()).importers(target(file), { limit });
    const rows = byFile(answer.results, (one) => one.line + importedNames(one));
    return listed(answer, [`${tally(answer, 'import')} of ${file}`, ...rows]);
  },
});
