import { groupBy } from '@tf/text';
import { CodeMapError } from '../errors.ts';
import { readContent } from '../files/text.ts';
import { languageName } from '../languages/index.ts';
import { parseText } from '../parse/parse-text.ts';
import { hashOf } from '../store/job.ts';
import type { Project } from '../store/project.ts';
import type { IndexReport, SourceFile } from '../types.ts';
import { imports, inTextOrder } from './definitions.ts';
import { fileNamed } from './targets.ts';

/** Lines can be read from a file that is far too large to index. */
const MAX_READ_BYTES = 64 * 2 ** 20;

/** What the index has of a file, and whether the text must be parsed to say all of it. */
export function readFile(
  project: Project,
  given: string,
): { found: SourceFile; needsParsing: boolean } {
  const file = fileNamed(project, given);
  const path = project.roots.pathOf(file);
  const { text, skipped } = readContent(path, Math.max(MAX_READ_BYTES, project.maxFileBytes));
  if (skipped) throw new CodeMapError('unreadable', `${file} is ${skipped}.`);
  const source = project.source(file);
  const details = source && project.store.details(file);
  const isSkipped = Boolean(details?.skipped) || text.length > project.maxFileBytes;
  return {
    found: {
      file,
      path,
      text,
      language: languageName(file),
      symbols: inTextOrder(source?.sites ?? []),
      imports: imports(project, file, {}).results,
      errors: [],
    },
    needsParsing: !isSkipped && (details?.hash !== hashOf(text) || details.errorCount > 0),
  };
}

export async function parseAgain(found: SourceFile): Promise<SourceFile> {
  const { file, text } = found;
  const parsed = await parseText(file, text);
  const targets = new Map(found.imports.map((one) => [one.specifier, one.targets]));
  return {
    ...found,
    symbols: parsed.symbols.map((symbol) => ({ file, ...symbol })),
    imports: parsed.imports.map((one) => ({
      file,
      name: one.specifier,
      ...one,
      targets: targets.get(one.specifier) ?? [],
    })),
    errors: parsed.errors,
  };
}

export function report({ store, roots, files }: Project): Omit<IndexReport, 'database' | 'parsed'> {
  const all = store.allDetails().filter(({ file }) => files.has(file));
  const indexed = all.filter(({ skipped }) => !skipped);
  const byLanguage = groupBy(indexed, ({ file }) => languageName(file));
  return {
    roots: [...roots.all],
    files: indexed.length,
    symbols: indexed.reduce((sum, { symbolCount }) => sum + symbolCount, 0),
    languages: Object.fromEntries(
      [...byLanguage].map(([language, { length }]) => [language, length]),
    ),
    withSyntaxErrors: indexed.filter(({ errorCount }) => errorCount > 0).map(({ file }) => file),
    skipped: all.flatMap(({ file, skipped }) => (skipped ? [{ file, reason: skipped }] : [])),
  };
}
