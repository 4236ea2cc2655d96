import { posix } from 'node:path';
import type { FileEntry } from '@tf/codemap';
import { clip, escapeRegExp, groupBy, plural } from '@tf/text';
import { text } from '../../fields.ts';
import { within } from '../../query-fields.ts';
import { placed } from '../../text/links.ts';
import { byFile, firstFew } from '../../text/lists.ts';
import { someNames } from '../../text/words.ts';
import { defineTool } from '../../tool.ts';

const HITS_A_FILE = 3;
const MAX_OWN_FILES = 6;
const SIBLINGS_NAMED = 8;

/** `user-profile` is also written `userProfile`, `user_profile` and `USER_PROFILE`. */
const anySpelling = (literal: string): string =>
  literal
    .split(/[-_ ]+|(?<=[a-z\d])(?=[A-Z])/)
    .filter(Boolean)
    .map(escapeRegExp)
    .join('[-_ ]?');

function siblingsOf(file: string, files: FileEntry[]): string[] {
  const [folder, extension] = [posix.dirname(file), posix.extname(file)];
  return files.flatMap((one) =>
    one.file !== file && posix.dirname(one.file) === folder && one.file.endsWith(extension)
      ? posix.basename(one.file)
      : [],
  );
}

export const tool = defineTool({
  summary: 'How an existing thing is wired in, so that you can add another like it.',
  input: {
    literal: text('its name, in any spelling: a route, a flag, an event, a type'),
    path: within,
  },
  words: ['literal', 'path'],
  async run({ literal, path }, { map: open, target }) {
    const map = await open();
    const pattern = anySpelling(literal) || escapeRegExp(literal);
    const scope = path && target(path);
    const { results: hits } = await map.search(pattern, {
      isRegex: true,
      ignoreCase: true,
      path: scope,
    });
    const { results: files } = await map.tree(scope);
    const isNamed = (name: string) => new RegExp(pattern, 'i').test(name);
    const named = files.filter(({ file }) => isNamed(posix.basename(file)));
    const inFolders = files.filter((one) => isNamed(one.file) && !named.includes(one));
    const folders = [...groupBy(inFolders, ({ file }) => posix.dirname(file))];
    if (hits.length + named.length + folders.length === 0)
      throw new Error(`"${literal}" is in no file and no file's name, in any spelling.`);

    const own = await Promise.all(
      named.slice(0, MAX_OWN_FILES).map(async ({ file, symbols }) => ({
        file,
        symbols,
        imports: [...new Set((await map.imports(file)).results.flatMap(({ targets }) => targets))],
        importers: [...new Set((await map.importers(file)).results.map((one) => one.file))],
        siblings: siblingsOf(file, files),
      })),
    );
    const some = (label: string, names: string[]) =>
      names.length > 0 ? [`  ${label} ${firstFew(names, SIBLINGS_NAMED)}`] : [];
    const elsewhere = groupBy(
      hits.filter((hit) => !isNamed(hit.file)),
      ({ file }) => file,
    );
    // The places that list it once, as a registry or a table does, are the easiest to miss.
    const mentions = [...elsewhere.values()]
      .sort((a, b) => a.length - b.length)
      .flatMap((group) => [
        ...byFile(
          group.slice(0, HITS_A_FILE),
          (hit) => `${placed(hit, hit.text)}: ${clip(hit.text.trim())}`,
        ),
        ...(group.length > HITS_A_FILE ? [`+${group.length - HITS_A_FILE} more`] : []),
      ]);
    return {
      data: { files: own, folders: folders.map(([folder]) => folder), results: hits },
      lines: [
        ...(own.length > 0 ? [`## ${plural(named.length, 'file')} named after it`] : []),
        ...own.flatMap(({ file, symbols, imports, importers, siblings }) => [
          `${file}${someNames(symbols, 6)}`,
          ...some('imports', imports),
          ...some('imported by', importers),
          ...some('beside', siblings),
        ]),
        ...some(
          'and',
          named.slice(MAX_OWN_FILES).map(({ file }) => file),
        ),
        ...(folders.length > 0 ? [`## ${plural(folders.length, 'folder')} named after it`] : []),
        ...folders.flatMap(([folder, all]) =>
          some(
            `${folder}/`,
            all.map(({ file }) => posix.basename(file)),
          ),
        ),
        `## Mentioned in ${plural(elsewhere.size, own.length > 0 ? 'other file' : 'file')}`,
        ...mentions,
      ],
    };
  },
});
