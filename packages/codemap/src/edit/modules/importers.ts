import { posix } from 'node:path';
import { readText } from '@tf/store';
import { escapeRegExp } from '@tf/text';
import { unique } from '../../collections.ts';
import type { Import } from '../../types.ts';
import type { Draft } from '../draft.ts';
import type { DraftFile } from '../draft-file.ts';
import type { Linking, Move } from './dialect.ts';

/** The imports of one module in a draft: those that the index knows, and those that edits wrote. */
export async function importsOf(draft: Draft, module: DraftFile, linking: Linking, move: Move) {
  const indexed = module.original === null ? [] : (await draft.map.importers(module.file)).results;
  const toItself = { ...move, source: module, target: module };

  const leadsThere = (file: DraftFile, { specifier }: Pick<Import, 'specifier'>): boolean =>
    indexed.some((one) => one.file === file.file && one.specifier === specifier) ||
    (file.isChanged &&
      [linking.redirect(specifier, file, toItself), linking.specifier(file, module, move)].includes(
        specifier,
      ));

  /** The files that may get a name from the module. The rest are not worth parsing. */
  async function filesWanting(name: string): Promise<DraftFile[]> {
    const files = new Set(draft.changed);
    for (const { file, isWildcard, isReexport } of indexed) {
      const { path } = draft.map.locate(file);
      if (isWildcard || isReexport || readText(path)?.includes(name))
        files.add(await draft.open(file));
    }
    files.delete(module);
    return [...files];
  }

  const inFile = (file: DraftFile): Import[] =>
    file.parsed.imports.filter((one) => leadsThere(file, one));

  /** Whether a file with no grammar, or an import that the index cannot follow, may get a name from it. */
  async function isWantedUnseen(name: string): Promise<boolean> {
    const stem = escapeRegExp(posix.parse(module.file).name);
    const naming = new RegExp(
      `/${stem}(?:\\.\\w+)?['"]|\\b${stem}(?: import\\b|\\.${escapeRegExp(name)}\\b)`,
    );
    const seen = new Set([module.file, move.target.file, ...indexed.map(({ file }) => file)]);
    const { results } = await draft.map.search(name, { isWord: true });
    return unique(results.map(({ file }) => file)).some(
      (file) =>
        !seen.has(file) &&
        !file.endsWith('.md') &&
        naming.test(readText(draft.map.locate(file).path) ?? ''),
    );
  }

  return { leadsThere, filesWanting, inFile, isWantedUnseen };
}

export type ModuleImports = Awaited<ReturnType<typeof importsOf>>;
