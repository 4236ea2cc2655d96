import { append, firstFound } from '../../collections.ts';
import { NONE } from '../../parse/facts.ts';
import { baseOf, folderOf, type Project } from '../../store/project.ts';
import type { Modules, Values } from '../values.ts';
import { closest, foldersAbove, joinPath, moduleAt } from './paths.ts';

const INIT = '__init__.py';
const SUFFIXES = [`/${INIT}`, '.py', '/__init__.pyi', '.pyi'];

/** A module's path has no extension: it is a file's stem, or a package's folder. */
const fileOf = (project: Project, path: string): string | undefined =>
  SUFFIXES.map((suffix) => joinPath(path + suffix)).find((file) => project.files.has(file));

const isPackage = (project: Project, folder: string) => project.files.has(joinPath(folder, INIT));

/** Folders with Python below them. Even without `__init__.py`, each can be imported. */
function pythonFolders({ files }: Project): Set<string> {
  const folders = new Set<string>();
  for (const file of files.keys())
    if (file.endsWith('.py') && !folders.has(folderOf(file)))
      for (const folder of foldersAbove(file)) folders.add(folder);
  return folders;
}

/** What an installed project would offer: outermost packages, and all that is in a `src`. */
function topLevel(project: Project): Map<string, string[]> {
  const modules = new Map<string, string[]>();
  for (const folder of project.derive(pythonFolders)) {
    const outer = folderOf(folder);
    if (isPackage(project, outer) && outer !== folder) continue;
    if (isPackage(project, folder) || baseOf(outer) === 'src')
      append(modules, baseOf(folder), folder);
    if (baseOf(folder) !== 'src') continue;
    for (const file of project.filesIn(folder))
      if (file.endsWith('.py')) append(modules, baseOf(file).slice(0, -3), file.slice(0, -3));
  }
  return modules;
}

const exists = (project: Project, path: string) =>
  fileOf(project, path) !== undefined || project.derive(pythonFolders).has(path);

function locate(project: Project, from: string, specifier: string): string | undefined {
  const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
  const names = specifier.slice(dots).split('.');
  if (dots > 0) {
    const path = joinPath(folderOf(from), '../'.repeat(dots - 1), ...names);
    return exists(project, path) ? path : undefined;
  }
  // A package's own folder is not on the search path, but a script's is, and so is the root.
  const bases = [...foldersAbove(from)].filter(
    (folder) => folder === '' || !isPackage(project, folder),
  );
  const installed = closest(project.derive(topLevel).get(names[0] ?? '') ?? [], from);
  const paths = [...bases, ...(installed === undefined ? [] : [folderOf(installed)])].map((base) =>
    joinPath(base, ...names),
  );
  return paths.find((path) => fileOf(project, path)) ?? paths.find((path) => exists(project, path));
}

export const pythonModule = (project: Project, from: string, specifier: string): Values =>
  moduleAt(python, locate(project, from, specifier));

export const python: Modules = {
  name: 'python',
  runsOnImport: true,
  open: ({ project }, { file }, { specifier }) => pythonModule(project, file, specifier),
  files: ({ project }, path) => [fileOf(project, path) ?? []].flat(),
  member(lookup, path, name) {
    const { project } = lookup;
    const sources = project.sources(python.files?.(lookup, path));
    const own = firstFound(sources, (source) => lookup.inScope(source, NONE, name));
    const inner = joinPath(path, name);
    return own.length > 0 || !exists(project, inner) ? own : moduleAt(python, inner);
  },
};
