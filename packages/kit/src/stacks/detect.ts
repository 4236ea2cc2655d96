import { existsSync, readdirSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { ToolContext } from '../context.ts';
import { optionalText } from '../fields.ts';
import { pathFrom } from '../project.ts';
import { STACKS } from './index.ts';
import { Site } from './site.ts';
import type { Stack } from './stack.ts';

export interface Project {
  stack: Stack;
  site: Site;
  /** Its folder, from the root. */
  folder: string;
}

export const stackField = optionalText('only this stack, as `proj` names it');

const SEARCH_DEPTH = 2;
const NOT_A_PROJECT = /^(?:\.|(?:node_modules|vendor|target|build|dist|venv|fixtures|testdata)$)/;

function stacksNamed(name: string | undefined): readonly Stack[] {
  const stacks = STACKS.filter((stack) => !name || stack.name === name.toLowerCase());
  if (stacks.length > 0) return stacks;
  throw new Error(`"${name}" is not a stack. They are: ${STACKS.map((s) => s.name).join(', ')}.`);
}

function projectsIn(site: Site, stacks: readonly Stack[], root: string): Project[] {
  const found = stacks.filter(({ manifest }) => site.find(manifest));
  const main = found.filter(({ isFallback }) => !isFallback);
  return (main.length > 0 ? main : found.slice(0, 1))
    .filter((stack, at, all) => all.findIndex(({ sources }) => sources === stack.sources) === at)
    .map((stack) => ({ stack, site, folder: pathFrom(root, site.folder) || '.' }));
}

/** Outside a repository the root is only where the caller stands, and the manifest may be above it. */
function topOf(root: string): string {
  if (existsSync(join(root, '.git'))) return root;
  const isProject = (folder: string) =>
    readdirSync(folder).some((name) =>
      STACKS.some((one) => !one.isFallback && one.manifest.test(name)),
    );
  const isOwn = (folder: string) =>
    folder !== homedir() &&
    folder !== dirname(folder) &&
    statSync(folder).uid === statSync(root).uid &&
    folder !== tmpdir();
  for (let folder = root; isOwn(folder); folder = dirname(folder))
    if (isProject(folder)) return folder;
  return root;
}

function nearest(folder: string, stacks: readonly Stack[], context: ToolContext): Project[] {
  const levels = new Site(folder, { ...context, root: topOf(context.root) }).lineage.map((s) =>
    projectsIn(s, stacks, context.root),
  );
  const own = levels.find((projects) => projects.length > 0) ?? [];
  return own.map((project) =>
    project.stack.isNested
      ? (levels.flat().findLast(({ stack }) => stack === project.stack) ?? project)
      : project,
  );
}

/** The projects in the folders below one, as in a repository with a `server` and a `client`. */
export function projectsBelow(
  folder: string,
  context: ToolContext,
  stacks = STACKS,
  depth = SEARCH_DEPTH,
): Project[] {
  if (depth === 0) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !NOT_A_PROJECT.test(entry.name))
    .map(({ name }) => join(folder, name))
    .filter((path) => !context.isDenied('read', path))
    .flatMap((path) => {
      const here = projectsIn(new Site(path, context), stacks, context.root);
      return here.length > 0 ? here : projectsBelow(path, context, stacks, depth - 1);
    });
}

/** The projects at the nearest manifest, or else those just below. */
export function projectsHere(context: ToolContext, stackName?: string): Project[] {
  const stacks = stacksNamed(stackName);
  const above = nearest(context.cwd, stacks, context);
  const projects = above.length > 0 ? above : projectsBelow(context.cwd, context, stacks);
  if (projects.length > 0) return projects;
  const kind = stackName ? `${stackName} project` : 'project';
  throw new Error(
    `No ${kind} is in ${context.cwd}, above it or just below it. ` +
      'tforge looks for a manifest such as package.json, Cargo.toml, go.mod or pyproject.toml.',
  );
}

/** The projects here, and those that hold any of some files. */
export function projectsAround(
  files: string[],
  context: ToolContext,
  stackName?: string,
): Project[] {
  const here = projectsHere(context, stackName);
  const isSample = ({ folder }: Project) =>
    folder !== '.' && folder.split('/').some((name) => NOT_A_PROJECT.test(name));
  const folders = new Set(files.map((file) => dirname(join(context.root, file))));
  const holding = [...folders]
    .flatMap((folder) => nearest(folder, stacksNamed(stackName), context))
    .filter((project) => !isSample(project));
  return [...new Map([...here, ...holding].map((one) => [keyOf(one), one])).values()];
}

export interface Share extends Project {
  /** From the project's folder. */
  files: string[];
}

/** Gives each file, named from the root, to the nearest project of its language. */
export function projectsOf(files: string[], context: ToolContext, stackName?: string): Share[] {
  const stacks = stacksNamed(stackName);
  const shares = new Map<string, Share>();
  for (const file of files) {
    const path = join(context.root, file);
    const name = file.slice(file.lastIndexOf('/') + 1);
    const fitting = stacks.filter(
      ({ sources, manifest }) => sources.test(name) || manifest.test(name),
    );
    const [project] = fitting.length > 0 ? nearest(dirname(path), fitting, context) : [];
    if (!project) continue;
    const key = keyOf(project);
    const share = shares.get(key) ?? { ...project, files: [] };
    share.files.push(pathFrom(project.site.folder, path));
    shares.set(key, share);
  }
  return [...shares.values()];
}

export const keyOf = ({ stack, folder }: Project): string => `${stack.name} ${folder}`;
