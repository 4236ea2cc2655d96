import { join } from 'node:path';
import { type JsonObject, parseSettings, readText, valueAt } from '@tf/store';
import { claudeConfigFolder } from '@tf/transcripts';

export const userSettingsFile = (): string => join(claudeConfigFolder(), 'settings.json');

/** The project's personal settings. Its shared file is no place for paths of this machine. */
export const localSettingsFile = (cwd: string): string =>
  join(cwd, '.claude', 'settings.local.json');

export const projectSettingsFiles = (cwd: string): string[] => [
  join(cwd, '.claude', 'settings.json'),
  localSettingsFile(cwd),
];

/** The host ignores a file that it cannot parse. */
export function settingsIn(file: string): JsonObject {
  try {
    return parseSettings(readText(file) ?? '', file);
  } catch {
    return {};
  }
}

/** The settings that apply in a project, weakest first. */
export const readSettings = (cwd: string): JsonObject[] =>
  [userSettingsFile(), ...projectSettingsFiles(cwd)].map(settingsIn);

/** The value that the strongest of some settings gives a key. */
export const settingAt = (settings: readonly JsonObject[], ...path: string[]): unknown =>
  settings.map((layer) => valueAt(layer, path)).findLast((value) => value !== undefined);
