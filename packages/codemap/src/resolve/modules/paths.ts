import { posix } from 'node:path';
import { withoutBom } from '@tf/text';
import { parse as parseJson } from 'jsonc-parser';
import { parse as parseToml, TomlError } from 'smol-toml';
import { folderOf, type Project } from '../../store/project.ts';
import type { Modules, Values } from '../values.ts';

/** Like every name in the map, the result has no `./` before it and no slash after it. */
export function joinPath(...parts: string[]): string {
  const path = posix.join('.', ...parts).replace(/\/$/, '');
  return path === '.' ? '' : path;
}

/** The folders around a file, the nearest first. */
export function* foldersAbove(file: string): Generator<string> {
  let folder = file;
  do {
    folder = folderOf(folder);
    yield folder;
  } while (folder !== '' && !folder.endsWith('..'));
}

export function nearestFile(project: Project, from: string, name: string): string | undefined {
  for (const folder of foldersAbove(from)) {
    const file = folder ? `${folder}/${name}` : name;
    if (project.files.has(file)) return file;
  }
  return undefined;
}

/** Of several files that would do, the one that shares most of its path with the asker. */
export function closest(files: readonly string[], from: string): string | undefined {
  if (files.length < 2) return files[0];
  const folders = [...foldersAbove(from)];
  const distance = (file: string) => {
    const steps = folders.findIndex((folder) => folder === '' || file.startsWith(`${folder}/`));
    return steps === -1 ? folders.length : steps;
  };
  return files.toSorted((a, b) => distance(a) - distance(b) || a.length - b.length)[0];
}

export const moduleAt = (system: Modules, path: string | undefined): Values =>
  path === undefined ? [] : [{ is: 'module', system, path }];

/** A manifest is the user's, and may hold anything or be half written. */
export type Manifest = Readonly<Record<string, unknown>>;

export const tableOf = (value: unknown): Manifest =>
  typeof value === 'object' && value !== null ? (value as Manifest) : {};

export const stringsOf = (value: unknown): string[] =>
  [value].flat().filter((one) => typeof one === 'string');

const textOf = (project: Project, file: string) => withoutBom(project.text(file) ?? '');

export const readJson = (project: Project, file: string): Manifest =>
  tableOf(parseJson(textOf(project, file), [], { allowTrailingComma: true }));

export function readToml(project: Project, file: string): Manifest {
  try {
    return parseToml(textOf(project, file));
  } catch (error) {
    if (error instanceof TomlError) return {};
    throw error;
  }
}
