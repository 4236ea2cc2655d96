import type { OutputOf } from '../../api/request.ts';
import type { Graph, GraphLink, GraphNode } from '../../charts/graph.ts';
import type { Key } from '../../parts/bars.tsx';

export type CodeFile = OutputOf<'codeGraph'>['files'][number];

const COLORS = ['blue', 'orange', 'teal', 'pink', 'violet', 'amber', 'green'];
const OTHER = 'slate';

export const baseOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
export const parentOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const folderId = (path: string): string => `${path}/`;

/** The commonest languages get a colour each. */
export function languageKeys(files: readonly CodeFile[]): Key[] {
  const counts = new Map<string, number>();
  for (const { language } of files) counts.set(language, (counts.get(language) ?? 0) + 1);
  const names = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const keys = COLORS.slice(0, names.length).map(
    (color, index): Key => ({ name: names[index] ?? '', color, shape: 'dot' }),
  );
  return names.length > keys.length
    ? [...keys, { name: 'others', color: OTHER, shape: 'dot' }]
    : keys;
}

/** A name that many folders have, such as `src`, says little without the one above it. */
function folderNamer(paths: readonly string[]): (path: string) => string {
  const counts = new Map<string, number>();
  for (const name of paths.map(baseOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return (path) =>
    (counts.get(baseOf(path)) ?? 0) > 2 ? path.split('/').slice(-2).join('/') : baseOf(path);
}

/** Every file hangs on its folder, and every folder on the one above. */
export function treeOf(files: readonly CodeFile[], keys: readonly Key[]): Graph {
  const colors = new Map(keys.map(({ name, color }) => [name, color]));
  const sizes = new Map<string, number>();
  for (const { file } of files)
    for (let path = file; path !== ''; ) {
      path = parentOf(path);
      sizes.set(path, (sizes.get(path) ?? 0) + 1);
    }
  const nameOf = folderNamer([...sizes.keys()]);
  const nodes: GraphNode[] = [
    ...[...sizes].map(([path, count]) => ({
      id: folderId(path),
      name: nameOf(path),
      title: folderId(path || '.'),
      color: 'folder',
      radius: 1.5 + Math.log2(1 + count) / 2,
      parent: path ? folderId(parentOf(path)) : undefined,
      isLandmark: path !== '',
    })),
    ...files.map(({ id, file, language, bytes }) => ({
      id,
      name: baseOf(file),
      title: file,
      color: colors.get(language) ?? OTHER,
      radius: Math.min(10, 2 + Math.sqrt(bytes) / 30),
      parent: folderId(parentOf(file)),
    })),
  ];
  return {
    nodes,
    springs: nodes.flatMap(({ id, parent }) => (parent ? { source: parent, target: id } : [])),
  };
}

export const linksOf = (files: readonly Pick<CodeFile, 'id' | 'targets'>[]): GraphLink[] =>
  files.flatMap(({ id, targets }) =>
    targets.map((index) => ({ source: id, target: files[index]?.id ?? '' })),
  );
