import { readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isRecord } from '../data/json.ts';
import { managerOf } from '../stacks/node.ts';
import type { Site } from '../stacks/site.ts';
import { type ApiFile, apiLines, parseFile } from './api.ts';
import { linesFrom } from './ask.ts';
import type { Dependencies, Installed } from './source.ts';

const MAX_FILES = 400;
const DECLARATIONS = ['.d.ts', '.d.mts', '.d.cts', '/index.d.ts'];
const SCRIPTS = ['.js', '.mjs', '.cjs', '/index.js'];

const KINDS = {
  dependencies: '',
  optionalDependencies: ' (optional)',
  peerDependencies: ' (peer)',
  devDependencies: ' (dev)',
};

const manifestAt = (folder: string) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8').trim());

function locate(site: Site, name: string): Installed | undefined {
  // pnpm keeps what is not a direct dependency in a folder of its own.
  const manifest =
    site.nearest(`node_modules/${name}/package.json`) ??
    site.nearest(`node_modules/.pnpm/node_modules/${name}/package.json`);
  if (!manifest) return undefined;
  const path = dirname(realpathSync(resolve(site.folder, manifest)));
  return { name, version: manifestAt(path).version, path };
}

const fileAt = (path: string, endings: string[]): string | undefined =>
  endings
    .map((ending) => path.replace(/(?:\.d)?\.[cm]?[jt]s$/, '') + ending)
    .sort((a, b) => Number(b === path) - Number(a === path))
    .find((one) => statSync(one, { throwIfNoEntry: false })?.isFile());

const pathsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : isRecord(value)
      ? Object.values(value).flatMap(pathsIn)
      : [];

function entryOf(folder: string, endings: string[]): string | undefined {
  const { types, typings, exports, main } = manifestAt(folder);
  return pathsIn({ types, typings, own: exports?.['.'] ?? exports, main, usual: 'index' })
    .map((path) => fileAt(join(folder, path), endings))
    .find(Boolean);
}

/** An entry, and the files that it draws on, nearest first. */
async function reachedFrom(entry: string, endings: string[]): Promise<ApiFile[]> {
  const paths = new Set([entry]);
  const files: ApiFile[] = [];
  for (const path of paths) {
    const file = await parseFile(path);
    if (files.push(file) === MAX_FILES) break;
    const referenced = [...file.text.matchAll(/<reference path="(.+?)"/g)].map(
      ([, one]) => `./${one}`,
    );
    for (const specifier of [...file.imports.map((one) => one.specifier), ...referenced]) {
      const next = specifier.startsWith('.') && fileAt(join(dirname(path), specifier), endings);
      if (next) paths.add(next);
    }
  }
  return files;
}

export const dependencies: Dependencies = {
  async list(site) {
    const manifest = site.json<Record<string, Record<string, string> | undefined>>('package.json');
    return Object.entries(KINDS).flatMap(([field, kind]) =>
      Object.entries(manifest[field] ?? {}).map(
        ([name, range]) =>
          `${name} ${locate(site, name)?.version ?? `${range} NOT INSTALLED`}${kind}`,
      ),
    );
  },
  locate: async (site, name) => locate(site, name),
  why(site, name) {
    const manager = managerOf(site);
    return linesFrom(site, manager, manager === 'npm' ? 'explain' : 'why', name);
  },
  async api(installed, symbol, site) {
    const typed = locate(site, `@types/${installed.name.replace(/^@(.+)\//, '$1__')}`);
    const choices = [
      { from: installed, endings: DECLARATIONS },
      ...(typed ? [{ from: typed, endings: DECLARATIONS }] : []),
      { from: installed, endings: SCRIPTS },
    ];
    for (const { from, endings } of choices) {
      const entry = entryOf(from.path, endings);
      if (!entry) continue;
      const source = from === installed ? [] : [`Its types are in ${from.path}`];
      return [...source, ...apiLines(await reachedFrom(entry, endings), from, symbol)];
    }
    throw new Error(`${installed.name} has no entry that can be read, in ${installed.path}.`);
  },
};
