import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import { targetOf } from '../stacks/dotnet.ts';
import type { Site } from '../stacks/site.ts';
import { linesFrom } from './ask.ts';
import type { Dependencies } from './source.ts';

/** What `dotnet restore` leaves in each project. */
interface Assets {
  libraries: Record<string, { type: string; path: string }>;
  packageFolders: Record<string, unknown>;
  project: { frameworks: Record<string, { dependencies?: Record<string, unknown> }> };
}

function assetsOf(site: Site): Partial<Assets>[] {
  const files = site.expand(['**/obj/project.assets.json']);
  if (files.length === 0)
    throw new Error('No package has been restored yet. Run `dotnet restore`.');
  return files.map((file) => site.json<Assets>(file));
}

function packagesOf({ libraries = {}, packageFolders = {} }: Partial<Assets>) {
  return Object.entries(libraries).flatMap(([key, { type, path: inner }]) => {
    const [name = '', version] = key.split('/');
    const path = Object.keys(packageFolders)
      .map((folder) => join(folder, inner))
      .find(existsSync);
    return type === 'package' && path ? [{ name, version, path }] : [];
  });
}

export const dependencies: Dependencies = {
  async list(site) {
    const rows = assetsOf(site).flatMap((assets) => {
      const direct = Object.values(assets.project?.frameworks ?? {}).flatMap((one) =>
        Object.keys(one.dependencies ?? {}),
      );
      return packagesOf(assets).flatMap(({ name, version }) =>
        direct.includes(name) ? `${name} ${version}` : [],
      );
    });
    return [...new Set(rows)];
  },
  locate: async (site, wanted) =>
    assetsOf(site)
      .flatMap(packagesOf)
      .find(({ name }) => name.toLowerCase() === wanted.toLowerCase()),
  why: (site, name) => linesFrom(site, 'dotnet', 'nuget', 'why', targetOf(site) ?? '.', name),
  // An assembly has no sources, but its package has the XML that an editor shows.
  async api({ name, path }, symbol) {
    const file = globSync('{lib,ref}/*/*.xml', { cwd: path, absolute: true }).sort().at(-1);
    if (!file)
      throw new Error(`${name} has no XML documentation to read its API from, in ${path}.`);
    const members = [
      ...readFileSync(file, 'utf8').matchAll(/<member name="(\w):([^"]+)">([\s\S]*?)<\/member>/g),
    ];
    const isWanted = (kind: string, id: string) =>
      symbol ? `${id.split(/[(`]/, 1)}.`.includes(`.${symbol}.`) : kind === 'T';
    const rows = members.flatMap(([, kind = '', id = '', doc = '']) => {
      const summary = (/<summary>([\s\S]*?)<\/summary>/.exec(doc)?.[1] ?? '')
        .replace(/<\w+ \w+="(?:\w:)?([^"]+)" *\/>/g, '$1')
        .replace(/<.+?>/g, '');
      return isWanted(kind, id)
        ? `${id.replace(/\bSystem\./g, '')}${symbol ? `: ${summary.replace(/\s+/g, ' ').trim()}` : ''}`
        : [];
    });
    if (rows.length === 0) throw new Error(`${name} documents nothing called ${symbol}.`);
    return rows;
  },
};
