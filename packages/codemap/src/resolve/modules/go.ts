import { NONE } from '../../parse/facts.ts';
import { folderOf, type Project } from '../../store/project.ts';
import type { Source } from '../../store/source.ts';
import { type Modules, symbolValues } from '../values.ts';
import { joinPath, moduleAt } from './paths.ts';

/** The longest path comes first, since modules nest. */
function goModules(project: Project): { path: string; folder: string }[] {
  const modules = project.filesNamed('go.mod').flatMap((file) => {
    const path = /^\uFEFF?\s*module\s+"?([^\s"]+)/m.exec(project.text(file) ?? '')?.[1];
    return path ? [{ path, folder: folderOf(file) }] : [];
  });
  return modules.sort((a, b) => b.path.length - a.path.length);
}

const packageFiles = (project: Project, folder: string): string[] =>
  project.filesIn(folder).filter((file) => file.endsWith('.go') && !file.endsWith('_test.go'));

function locate(project: Project, specifier: string): string | undefined {
  return project
    .derive(goModules)
    .filter(({ path }) => `${specifier}/`.startsWith(`${path}/`))
    .map(({ path, folder }) => joinPath(folder, specifier.slice(path.length)))
    .find((folder) => packageFiles(project, folder).length > 0);
}

const definedIn = (sources: readonly Source[], name: string) =>
  symbolValues(
    sources.flatMap((source) =>
      source.sitesNamed(name).filter(({ fact }) => fact.parent === NONE && !fact.ownerName),
    ),
  );

const defining = (project: Project, folder: string, name: string): Source[] =>
  project
    .sourcesWith('defined', name)
    .filter(({ file }) => file.endsWith('.go') && folderOf(file) === folder);

export const go: Modules = {
  name: 'go',
  open: ({ project }, _, { specifier }) => moduleAt(go, locate(project, specifier)),
  files: ({ project }, folder) => packageFiles(project, folder),
  member: ({ project }, folder, name) =>
    definedIn(
      defining(project, folder, name).filter(({ file }) => !file.endsWith('_test.go')),
      name,
    ),
  ambient({ project }, { file, links }, _, name) {
    const siblings = defining(project, folderOf(file), name).filter(
      (one) => one.links.namespace === links.namespace,
    );
    const own = definedIn(siblings, name);
    if (own.length > 0) return own;
    // A package need not have the name of its folder.
    const folders = links.imports.flatMap(({ specifier }) => locate(project, specifier) ?? []);
    const isNamed = (folder: string) =>
      project.source(packageFiles(project, folder)[0] ?? '')?.links.namespace === name;
    return moduleAt(go, folders.find(isNamed));
  },
};
