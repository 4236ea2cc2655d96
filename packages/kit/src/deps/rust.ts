import { dirname } from 'node:path';
import type { Site } from '../stacks/site.ts';
import { fromSources } from './api.ts';
import { linesFrom, textFrom } from './ask.ts';
import type { Dependencies } from './source.ts';

interface Metadata {
  packages: { id: string; name: string; version: string; manifest_path: string }[];
  workspace_members: string[];
  resolve: { nodes: { id: string; dependencies: string[] }[] };
}

/** Only this platform's crates have been downloaded, and asking for others would fetch them. */
async function metadataOf(site: Site): Promise<Metadata> {
  const host = /^host: (.+)/m.exec(await textFrom(site, 'rustc', '-vV'))?.[1] ?? '';
  return JSON.parse(
    await textFrom(site, 'cargo', 'metadata', '--format-version=1', `--filter-platform=${host}`),
  );
}

export const dependencies: Dependencies = {
  list: (site) => linesFrom(site, 'cargo', 'tree', '--depth=1', '--prefix=none'),
  async locate(site, name) {
    const { packages, workspace_members: members, resolve } = await metadataOf(site);
    const direct = resolve.nodes.flatMap((node) =>
      members.includes(node.id) ? node.dependencies : [],
    );
    const named = packages.filter(
      (one) => one.name.replaceAll('_', '-') === name.replaceAll('_', '-'),
    );
    const found = named.find(({ id }) => direct.includes(id)) ?? named.at(-1);
    return (
      found && { name: found.name, version: found.version, path: dirname(found.manifest_path) }
    );
  },
  why: (site, name) => linesFrom(site, 'cargo', 'tree', '--charset=ascii', `--invert=${name}`),
  api: fromSources('src/**/*.rs', 'lib.rs'),
};
