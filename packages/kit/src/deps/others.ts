import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { escapeRegExp } from '@tf/text';
import { globSync } from 'tinyglobby';
import { dartTool } from '../stacks/others.ts';
import type { ComposerJson } from '../stacks/scripting.ts';
import type { Site } from '../stacks/site.ts';
import { captures } from '../stacks/stack.ts';
import { fromSources } from './api.ts';
import { linesFrom, textFrom } from './ask.ts';
import { type ApiReader, branchesTo, type Dependencies, type Installed } from './source.ts';

/** The first folder of the project that some globs match. `NAME` stands for the dependency. */
const inFolders =
  (...patterns: string[]) =>
  async (site: Site, name: string): Promise<Installed | undefined> => {
    const globs = patterns.map((pattern) => pattern.replaceAll('NAME', name));
    const options = {
      cwd: site.folder,
      onlyDirectories: true,
      expandDirectories: false,
      dot: true,
      caseSensitiveMatch: false,
    };
    const [folder] = globSync(globs, options);
    return folder ? { name, path: resolve(site.folder, folder) } : undefined;
  };

/** For a language that has no grammar here: the lines that declare something. */
const declarations =
  (glob: string, declares: RegExp): ApiReader =>
  async ({ name, path }, symbol) => {
    const wanted = new RegExp(
      symbol ? `\\b${escapeRegExp(symbol.split('.').at(-1) ?? '')}\\b` : '',
    );
    const lines = globSync(glob, { cwd: path })
      .sort()
      .flatMap((file) => {
        const rows = readFileSync(join(path, file), 'utf8')
          .split(/\r?\n/)
          .flatMap((line, at) =>
            declares.test(line) && wanted.test(line) ? `${at + 1} ${line.trim()}` : [],
          );
        return rows.length > 0 ? [`## ${file}`, ...rows] : [];
      });
    if (lines.length === 0)
      throw new Error(`No declaration${symbol ? ` of ${symbol}` : ''} was found in ${name}.`);
    return lines;
  };

/** With no package manager to ask, what the manifest names is all that is known. */
function byManifest(
  manifest: string,
  names: RegExp,
  rest: Pick<Dependencies, 'locate' | 'api'>,
): Dependencies {
  const list = async (site: Site) => captures(site.text(manifest), names);
  const why = async (site: Site, name: string) =>
    branchesTo(await list(site), name).map((one) => `${manifest} names ${one}`);
  return { list, why, ...rest };
}

const headers = fromSources('**/*.{h,hpp,hh}');

export const cmake = byManifest(
  'CMakeLists.txt',
  /(?:find_package|FetchContent_Declare|CPMAddPackage) *\(\s*"?([\w.:/@+-]+)/gi,
  {
    locate: inFolders('*/_deps/NAME-src', '{third_party,extern,external,vendor,deps}/NAME'),
    api: headers,
  },
);

export const meson = byManifest('meson.build', /\b(?:dependency|subproject)\(\s*'(.+?)'/g, {
  locate: inFolders('subprojects/NAME*'),
  api: headers,
});

export const php: Dependencies = {
  async list(site) {
    const { require, 'require-dev': dev } = site.json<ComposerJson>('composer.json');
    const lock = site.json<Record<string, { name: string; version: string }[]>>('composer.lock');
    const locked = [...(lock.packages ?? []), ...(lock['packages-dev'] ?? [])];
    return Object.entries({ ...require, ...dev }).map(
      ([name, range]) => `${name} ${locked.find((one) => one.name === name)?.version ?? range}`,
    );
  },
  locate: inFolders('vendor/*/NAME', 'vendor/NAME'),
  why: (site, name) => linesFrom(site, 'composer', 'why', '--no-interaction', name),
  api: fromSources('**/*.php'),
};

const lockedGems = (site: Site): string[] => site.text('Gemfile.lock').split('\n');

export const ruby: Dependencies = {
  list: async (site) =>
    captures(site.text('Gemfile'), /^\s*gem ["'](.+?)["']/gm).map(
      (name) =>
        lockedGems(site)
          .find((line) => line.startsWith(`    ${name} (`))
          ?.trim() ?? name,
    ),
  async locate(site, name) {
    const path = (await textFrom(site, 'bundle', 'info', '--path', name)).trim();
    return { name, version: /-(\d[\w.]*)$/.exec(path)?.[1], path };
  },
  why: async (site, name) => branchesTo(lockedGems(site), ` ${name}`),
  api: fromSources('lib/**/*.rb'),
};

const swiftTree = (site: Site) => linesFrom(site, 'swift', 'package', 'show-dependencies');

export const swift: Dependencies = {
  list: swiftTree,
  locate: inFolders('.build/checkouts/NAME'),
  why: async (site, name) => branchesTo(await swiftTree(site), name),
  api: fromSources('Sources/**/*.swift'),
};

const pubTree = (site: Site) => linesFrom(site, dartTool(site), 'pub', 'deps');

export const dart: Dependencies = {
  list: async (site) =>
    (await pubTree(site)).flatMap((line) => /^[├└|'][─-]+ (.+)/.exec(line)?.[1] ?? []),
  async locate(site, name) {
    const config = '.dart_tool/package_config.json';
    const found = site
      .json<{ packages: { name: string; rootUri: string }[] }>(config)
      .packages?.find((one) => one.name === name);
    return (
      found && {
        name,
        path: fileURLToPath(new URL(found.rootUri, pathToFileURL(join(site.folder, config)))),
      }
    );
  },
  why: async (site, name) => branchesTo(await pubTree(site), name),
  api: declarations(
    'lib/**/*.dart',
    /^(?:abstract |final |sealed |base )*(?:class|mixin|enum|extension|typedef) [A-Z]|^ {0,2}(?:static )?[A-Za-z][\w<>?, ]* [a-z]\w*(?:<.*>)?\(/,
  ),
};

const mixTree = (site: Site) => linesFrom(site, 'mix', 'deps.tree', '--format', 'plain');

export const elixir: Dependencies = {
  list: async (site) =>
    (await mixTree(site)).flatMap((line) => /^[|`]-- (.+)/.exec(line)?.[1] ?? []),
  locate: inFolders('deps/NAME'),
  why: async (site, name) => branchesTo(await mixTree(site), name),
  api: declarations('lib/**/*.ex', /^\s*(?:defmodule|def|defmacro|@spec|@callback|@type) /),
};

export const luau = byManifest('wally.toml', /^\w+ *= *"(\S+@\S+)"/gm, {
  locate: inFolders('*Packages/_Index/*_NAME@*/NAME'),
  api: declarations('**/*.{lua,luau}', /^(?:function |export type )/),
});

export const zig = byManifest('build.zig.zon', /^ {8}\.(?:@")?([\w-]+)"? *= *\.\{/gm, {
  locate: inFolders('zig-pkg/NAME-*', '{deps,lib,vendor}/NAME'),
  api: declarations('**/*.zig', /^\s*pub (?:inline )?(?:fn|const) /),
});
