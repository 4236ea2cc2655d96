import { posix } from 'node:path';
import type { FileEntry } from '@tf/codemap';
import { clip, groupBy } from '@tf/text';
import { fits } from '../../budget.ts';
import { optionalText } from '../../fields.ts';
import { limit } from '../../query-fields.ts';
import { listed, tally } from '../../text/lists.ts';
import { range, someNames } from '../../text/words.ts';
import { defineTool } from '../../tool.ts';

const NAMES_A_FILE = 12;
const DEPTHS = [6, 5, 4, 3, 2, 1];

const folderOf = ({ file }: FileEntry): string => `${posix.dirname(file)}/`;
const nameOf = ({ file }: FileEntry): string => posix.basename(file);
const remark = ({ skipped }: FileEntry): string => (skipped ? ` (${skipped})` : '');

const outline = (entry: FileEntry): string[] => [
  entry.file + remark(entry),
  ...entry.symbols.map(
    ({ line, endLine, depth, signature }) =>
      `${range(line, endLine)} ${' '.repeat(depth)}${clip(signature)}`,
  ),
];

/** The same files in less and less detail. */
function* views(entries: FileEntry[]): Generator<string[]> {
  const folders = [...groupBy(entries, folderOf)];
  yield folders.flatMap(([folder, files]) => [
    folder,
    ...files.map((one) => ` ${nameOf(one)}${remark(one)}${someNames(one.symbols, NAMES_A_FILE)}`),
  ]);
  yield folders.map(([folder, files]) => `${folder} ${files.map(nameOf).join(' ')}`);
  for (const depth of DEPTHS) {
    const tops = groupBy(entries, (one) => posix.dirname(one.file).split('/', depth).join('/'));
    yield [...tops].map(([folder, files]) => `${folder}/ (${files.length})`);
  }
}

export const tool = defineTool({
  summary: "A file's outline, or a folder's files in as much detail as the budget allows.",
  input: { path: optionalText('a file or folder (default: the project)'), limit },
  words: ['path'],
  async run({ path, limit }, { map, target, budget }) {
    const answer = await (await map()).tree(path && target(path), { limit });
    const [first] = answer.results;
    if (first && answer.total === 1) return listed(answer, outline(first));
    let lines: string[] = [];
    for (const view of views(answer.results)) {
      lines = [tally(answer, 'file'), ...view];
      if (fits(lines.join('\n'), budget)) break;
    }
    return listed(answer, lines);
  },
});
