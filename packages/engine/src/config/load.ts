import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isJsonObject, type JsonObject, parseSettings, readText, userConfigFile } from '@tf/store';
import en from 'zod/v4/locales/en.js';
import { type Config, configSchema, defaultConfig, PROJECT_KEYS } from './schema.ts';

export type Scope = 'user' | 'project';

const PROJECT_FILE = '.tforge.json';
const LEVEL_KEYS = ['lean', 'terse'];

/**
 * The project's file is the nearest one at or above `cwd`, within its repository. Outside one, a
 * folder above may be anybody's, as the temporary folder is.
 */
export function configFile(scope: Scope, cwd: string): string {
  if (scope === 'user') return userConfigFile();
  let nearest: string | undefined;
  for (let folder = cwd; folder !== dirname(folder); folder = dirname(folder)) {
    const file = join(folder, PROJECT_FILE);
    if (existsSync(file)) nearest ??= file;
    if (existsSync(join(folder, '.git'))) return nearest ?? file;
  }
  return join(cwd, PROJECT_FILE);
}

/** Every value in some settings, by its dotted key. */
export function flatten(settings: JsonObject, prefix = ''): [string, unknown][] {
  return Object.entries(settings).flatMap(([key, value]): [string, unknown][] =>
    isJsonObject(value) ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
  );
}

/** The settings in one file's text. A fault names the file and the key. */
export function parseLayer(text: string, file: string, scope: Scope): JsonObject {
  const layer = parseSettings(text, file, true);
  for (const key of LEVEL_KEYS) {
    if (typeof layer[key] === 'string') layer[key] = layer[key].trim().toLowerCase();
  }
  const [issue] = configSchema.safeParse(layer, { error: en().localeError }).error?.issues ?? [];
  if (issue?.code === 'unrecognized_keys') {
    const key = [...issue.path, issue.keys[0]].join('.');
    throw new Error(`${file}: "${key}" is not a setting. \`tforge config list\` shows them all.`);
  }
  if (issue) throw new Error(`${file}: "${issue.path.join('.')}" is wrong. ${issue.message}.`);
  const barred = flatten(layer).find(([key]) => scope === 'project' && !PROJECT_KEYS.includes(key));
  if (barred) throw new Error(`${file}: "${barred[0]}" can be set only in your own config.json.`);
  return layer;
}

function merge(base: JsonObject, layer: JsonObject): JsonObject {
  const merged = { ...base };
  for (const [key, value] of Object.entries(layer)) {
    const below = base[key];
    merged[key] = isJsonObject(below) && isJsonObject(value) ? merge(below, value) : value;
  }
  return merged;
}

/** Defaults, then the user's file, then the project's, then `TFORGE=off`. */
export function loadConfig(cwd: string, scopes: readonly Scope[] = ['user', 'project']): Config {
  const layers = scopes.map((scope) => {
    const file = configFile(scope, cwd);
    const text = readText(file);
    return text === undefined ? {} : parseLayer(text, file, scope);
  });
  const config = configSchema.parse(layers.reduce(merge));
  return process.env.TFORGE?.toLowerCase() === 'off' ? { ...config, enabled: false } : config;
}

/** For what concerns all projects, and must not hang on any one's file. */
export const loadUserConfig = (): Config => loadConfig('', ['user']);

/** For callers that must go on: a broken config turns tforge off, and `problem` says why. */
export function loadConfigOrOff(cwd: string): { config: Config; problem?: string } {
  try {
    return { config: loadConfig(cwd) };
  } catch (error) {
    return { config: { ...defaultConfig(), enabled: false }, problem: (error as Error).message };
  }
}
