import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { type Definition, type ParsedText, parseText } from '@tf/codemap';
import { clip, groupBy, note } from '@tf/text';
import { globSync } from 'tinyglobby';
import { decodeLoosely } from '../data/decode.ts';
import { pathFrom } from '../project.ts';
import { firstFew } from '../text/lists.ts';
import type { ApiReader, Installed } from './source.ts';

const MAX_FILES = 1500;
const MAX_FILE_BYTES = 4 * 2 ** 20;
const MAX_DETAILED = 6;
const MEMBERS_NAMED = 12;
const MAX_DOC_LINES = 30;
const NOT_API = [
  '**/{test,tests,testdata,benches,examples,internal,node_modules,__pycache__}/**',
  '**/*_test.*',
];
const IS_CALLABLE = /^(?:function|method|constructor|macro)$/;

export interface ApiFile extends ParsedText {
  path: string;
  text: string;
}

export async function parseFile(path: string): Promise<ApiFile> {
  const text = statSync(path).size > MAX_FILE_BYTES ? '' : decodeLoosely(readFileSync(path));
  return { path, text, ...(await parseText(path, text)) };
}

/** A member has no `export` of its own, and is public unless it says otherwise. */
function isPublic(one: Definition, { symbols, path, language }: ApiFile): boolean {
  if (
    /^[_#](?!_init__)/.test(one.name) ||
    /^(?:private|protected|pub\()/.test(one.signature) ||
    one.kind === 'test'
  )
    return false;
  const owner = one.parent && symbols.find(({ qualifiedName }) => qualifiedName === one.parent);
  if (owner && (IS_CALLABLE.test(owner.kind) || owner.name === 'tests')) return false;
  if (/\.d\.[cm]?ts$/.test(path)) return true;
  if (language === 'rust')
    return one.isExported || (!!owner && /^(?:trait|enum)$/.test(owner.kind) && owner.isExported);
  return one.isExported || (language !== 'go' && (!!owner || language === 'javascript'));
}

/** Its doc comment and declaration as they are written, with a docstring if the body opens with one. */
function declaration({ spans, kind }: Definition, text: string): string[] {
  const { full, body } = spans;
  const hasHiddenBody = body && !/^(?:type|enum|variable|constant)$/.test(kind);
  const docstring =
    body && /^\s*[ru]?("""|''')[\s\S]*?\1/.exec(text.slice(body.start, body.end))?.[0];
  const written = `${text.slice(full.start, hasHiddenBody ? body.start : full.end)}${hasHiddenBody ? (docstring ?? '') : ''}`;
  const lines = written
    .split(/\r?\n/)
    .map((line) => line.trim().replace(/^(?:\*|\/\/\/) /, ''))
    .filter((line) => !/^(?:\/\*\*|\*\/|\*|\/\/\/?|)$/.test(line));
  const gap = lines.length - MAX_DOC_LINES;
  return gap > 1
    ? [
        ...lines.slice(0, MAX_DOC_LINES - 6),
        note(`${gap} more lines in the file`),
        ...lines.slice(-6),
      ]
    : lines;
}

interface Entry {
  definition: Definition;
  file: ApiFile;
}

const membersOf = (owner: Definition, all: Entry[]): Definition[] =>
  all.flatMap(({ definition }) =>
    definition.parent &&
    (definition.parent === owner.qualifiedName || definition.parent === owner.name)
      ? definition
      : [],
  );

function overview(entries: Entry[], nameOf: (file: ApiFile) => string): string[] {
  const tops = entries.filter(({ definition: { parent, kind } }) => !parent && kind !== 'impl');
  return [...groupBy(tops, ({ file }) => nameOf(file))].flatMap(([file, group]) => [
    `## ${file}`,
    ...new Set(
      group.map(({ definition }) => {
        const names = [...new Set(membersOf(definition, entries).map(({ name }) => name))];
        const signature = definition.signature.replace(/^(?:(?:export|declare|pub|public) )+/, '');
        return `${clip(signature)}${names.length > 0 ? ` { ${firstFew(names, MEMBERS_NAMED)} }` : ''}`;
      }),
    ),
  ]);
}

export function apiLines(
  files: ApiFile[],
  { name, path }: Installed,
  symbol: string | undefined,
): string[] {
  const nameOf = (file: ApiFile) => pathFrom(path, file.path) || basename(path);
  const entries = files.flatMap((file) =>
    file.symbols.filter((one) => isPublic(one, file)).map((definition) => ({ definition, file })),
  );
  if (!symbol) {
    if (entries.length > 0) return overview(entries, nameOf);
    throw new Error(`No public definition could be read in ${path}.`);
  }
  const wanted = symbol.replace(/::|#/g, '.');
  const named = entries.filter(({ definition }) => definition.kind !== 'impl');
  const whole = named.filter(({ definition }) => definition.qualifiedName === wanted);
  const exact =
    whole.length > 0
      ? whole
      : named.filter(({ definition }) => definition.qualifiedName.endsWith(`.${wanted}`));
  const row = ({ definition: { line, parent, signature }, file }: Entry) =>
    `${nameOf(file)}:${line} ${parent ? `${parent}: ` : ''}${clip(signature)}`;
  if (exact.length === 0) {
    const part = wanted.slice(wanted.lastIndexOf('.') + 1).toLowerCase();
    const near = named.filter(({ definition }) => definition.name.toLowerCase().includes(part));
    if (near.length === 0)
      throw new Error(`${name} has no public definition with "${part}" in its name.`);
    return [`Nothing is named just ${symbol}. These come close:`, ...near.map(row)];
  }
  return [
    ...exact
      .slice(0, MAX_DETAILED)
      .flatMap(({ definition, file }) => [
        `## ${nameOf(file)}:${definition.line} ${definition.qualifiedName}`,
        ...declaration(definition, file.text),
        ...(/^(?:type|enum)$/.test(definition.kind) &&
        file.language !== 'rust' &&
        file.language !== 'go'
          ? []
          : membersOf(definition, entries)
        ).map(({ signature }) => `  ${clip(signature, 200)}`),
      ]),
    ...exact.slice(MAX_DETAILED).map(row),
  ];
}

/** Reads the API from a dependency's own sources, those nearest its top first. */
export const fromSources =
  (...patterns: string[]): ApiReader =>
  async (installed, symbol) => {
    const { path } = installed;
    const found = statSync(path).isFile()
      ? [path]
      : globSync(patterns, { cwd: path, ignore: NOT_API, absolute: true });
    const rank = (file: string) =>
      file.split('/').length * 2 - Number(/\/(?:__init__|lib|mod|api)\.\w+$/.test(file));
    const paths = found.sort().sort((a, b) => rank(a) - rank(b));
    const word = symbol?.split(/\W+/).at(-1)?.toLowerCase();
    const relevant = word
      ? paths.filter((one) => readFileSync(one, 'utf8').toLowerCase().includes(word))
      : paths;
    const files: ApiFile[] = [];
    for (const one of relevant.slice(0, MAX_FILES)) files.push(await parseFile(one));
    const unread =
      relevant.length > MAX_FILES
        ? [note(`${relevant.length - MAX_FILES} deeper files were not read`)]
        : [];
    return [...unread, ...apiLines(files, installed, symbol)];
  };
