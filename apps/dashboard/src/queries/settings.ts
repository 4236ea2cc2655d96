import {
  configFile,
  listSettings,
  loadConfigOrOff,
  type Scope,
  type SettingInfo,
  setConfig,
} from '@tf/engine/config';
import { type JsonObject, parseSettings, readText, valueAt } from '@tf/store';
import { redact } from '@tf/store/redact';
import * as z from 'zod/mini';
import { InputError, query, text } from './query.ts';

/** Free text can name a program or an endpoint, so it is set only where a project may set it. */
const isEditable = ({ type = '', enum: choices, isInProject }: SettingInfo): boolean =>
  choices !== undefined ||
  ['boolean', 'integer', 'number'].includes(type) ||
  (type === 'array' && isInProject);

/** A list with a secret, as one redacted line: `--password` and its value may be separate items. */
function maskOf(value: unknown): string | undefined {
  const line = Array.isArray(value) ? value.join(' ') : '';
  return redact(line) === line ? undefined : redact(line);
}

function layerOf(scope: Scope, root: string): JsonObject {
  const file = configFile(scope, root);
  return parseSettings(readText(file) ?? '', file, true);
}

export const settings = query({}, async (_, { root, product }) => {
  const choices: Record<string, string[] | undefined> = { keepSkills: await product.skills() };
  const { config, problem } = loadConfigOrOff(root);
  const [user, project] = problem ? [{}, {}] : [layerOf('user', root), layerOf('project', root)];
  return {
    problem,
    settings: (problem ? [] : listSettings()).map((setting) => {
      const path = setting.key.split('.');
      const value = valueAt(config, path);
      const mask = maskOf(value);
      return {
        ...setting,
        description: setting.description.replace(/\[(.+?)\]\(.+?\)/g, '$1'),
        value: mask ?? value,
        choices: choices[setting.key],
        // An edit of a redacted value would write the mark in place of the secret.
        isEditable: isEditable(setting) && mask === undefined,
        isChanged: valueAt(user, path) !== undefined,
        isSetByProject: valueAt(project, path) !== undefined,
      };
    }),
  };
});

/** Sets it for the user. Without a value, it goes back to its default. */
export const saveSetting = query(
  { key: text(200), value: z.optional(z.unknown()) },
  ({ key, value }, { root }) => {
    if (!listSettings().some((setting) => setting.key === key && isEditable(setting)))
      throw new InputError(`"${key}" cannot be set here. Use \`tforge config set\`.`);
    return { file: setConfig(key, value, 'user', root) };
  },
);
