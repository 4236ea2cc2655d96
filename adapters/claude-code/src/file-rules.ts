import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, parse } from 'node:path';
import type { Access, FileRules } from '@tf/kit';
import { foldersUp, pathInside, valueAt } from '@tf/store';
import ignore from 'ignore';
import { projectSettingsFiles, settingsIn, userSettingsFile } from './settings.ts';

const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
};

/** A file that may not be read may not be edited either. */
const TOOLS: Record<Access, string[]> = { read: ['Read'], edit: ['Read', 'Edit'] };

interface Layer {
  file: string;
  /** What a rule that starts with one slash is relative to. */
  anchor: string;
  /** The folders in which a session that obeys it may have started. */
  starts: string[];
}

function managedFiles(): string[] {
  const folder = MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code';
  const parts = join(folder, 'managed-settings.d');
  const names = existsSync(parts) ? readdirSync(parts) : [];
  return [join(folder, 'managed-settings.json'), ...names.map((name) => join(parts, name))];
}

/** A command is not told where its session started, so each folder that it could be counts. */
function layersFor(cwd: string): Layer[] {
  const folders = foldersUp(cwd);
  const top = folders.findIndex((folder) => existsSync(join(folder, '.git')));
  const isProject = (folder: string) => folder !== homedir() && existsSync(join(folder, '.claude'));
  const projects = folders.filter(isProject);
  const starts = [...new Set([...folders.slice(0, Math.max(top, 0) + 1), ...projects])];
  return [
    ...[userSettingsFile(), ...managedFiles()].map((file) => ({
      file,
      anchor: dirname(file),
      starts,
    })),
    ...projects.flatMap((anchor) =>
      projectSettingsFiles(anchor).map((file) => ({
        file,
        anchor,
        starts: starts.filter((start) => start.startsWith(anchor)),
      })),
    ),
  ];
}

/** A rule's path as lines of a .gitignore file, each with the folder that it would lie in. */
function place(path: string, { anchor, starts }: Layer): [folder: string, line: string][] {
  if (path.startsWith('//')) {
    const [, drive, rest] = /^\/\/([a-z])(\/.*)/i.exec(path) ?? [];
    return process.platform === 'win32' && rest
      ? [[`${drive}:\\`, rest]]
      : [[parse(anchor).root, path.slice(1)]];
  }
  if (path.startsWith('~/')) return [[homedir(), path.slice(1)]];
  if (path.startsWith('/')) return [[anchor, path]];
  return starts.map((start) => [start, path.replace(/^(!?)\.\//, '$1')]);
}

function matchersOf(layer: Layer, rules: string[], tool: string): ((file: string) => boolean)[] {
  const lines = new Map<string, string[]>();
  for (const rule of rules) {
    if (rule === tool) return [() => true];
    if (!rule.startsWith(`${tool}(`)) continue;
    for (const [folder, line] of place(rule.slice(tool.length + 1, -1), layer))
      lines.set(folder, [...(lines.get(folder) ?? []), line.replace(/(?<=.)\/\*\*$/, '')]);
  }
  return [...lines].map(([folder, patterns]) => {
    const matcher = ignore().add(patterns);
    return (file) => {
      const path = pathInside(folder, file);
      return path ? matcher.ignores(path) : false;
    };
  });
}

/**
 * The user's Read and Edit rules, for tools that open files without the host. A file that the host
 * would ask about counts as denied, since a tool has no way to ask.
 */
export function fileRules(cwd: string): FileRules {
  const lists = layersFor(cwd).flatMap((layer) => {
    const settings = settingsIn(layer.file);
    return ['deny', 'ask'].map((list) => ({
      layer,
      rules: [valueAt(settings, ['permissions', list]) ?? []].flat().map(String),
    }));
  });
  const matchersFor = (access: Access) =>
    lists.flatMap(({ layer, rules }) =>
      TOOLS[access].flatMap((tool) => matchersOf(layer, rules, tool)),
    );
  const matchers = { read: matchersFor('read'), edit: matchersFor('edit') };
  return {
    isDenied: (access, file) => matchers[access].some((matches) => matches(file)),
    key: JSON.stringify(lists.filter(({ rules }) => rules.length > 0)),
  };
}
