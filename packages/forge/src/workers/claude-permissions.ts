import { join } from 'node:path';
import { isJsonObject, type JsonObject, parseSettings, readText, valueAt } from '@tf/store';
import { claudeConfigFolder } from '@tf/transcripts';
import { insidePath } from '../project/files.ts';
import type { Assignment } from './worker.ts';

export const PROJECT_SETTINGS = ['.claude/settings.json', '.claude/settings.local.json'];

/** A rule's pattern for one absolute path. `./name` would also match that name in every subfolder. */
const patternOf = (file: string): string =>
  `/${file
    .replace(/^(\w):/, (_, drive: string) => `/${drive.toLowerCase()}`)
    .replaceAll('\\', '/')
    .replace(/[[\]()*]/g, '\\$&')}`;

interface Layer {
  settings: JsonObject;
  /** What its rules that start with one slash are relative to. */
  anchor: string;
}

function layersOf({ root, folder, env }: Assignment): Layer[] {
  const user = claudeConfigFolder(env);
  const places = [
    { file: join(user, 'settings.json'), anchor: user },
    ...PROJECT_SETTINGS.map((path) => ({ file: join(root, path), anchor: folder })),
  ];
  return places.flatMap(({ file, anchor }) => {
    try {
      return { settings: parseSettings(readText(file) ?? '', file), anchor };
    } catch {
      // The client, too, ignores a file that it cannot parse.
      return [];
    }
  });
}

const rulesIn = (layers: Layer[], list: string): string[] =>
  layers.flatMap(({ settings, anchor }) =>
    [valueAt(settings, ['permissions', list]) ?? []]
      .flat()
      .map((rule) =>
        String(rule).replace(
          /^((?:Read|Edit)\()\/(?!\/)/,
          (_, tool) => `${tool}${patternOf(anchor)}/`,
        ),
      ),
  );

/** The flags and settings that let a worker write its files and nothing else. */
export function confinement(assignment: Assignment): { flags: string[]; settings: JsonObject } {
  const { folder, root, files } = assignment;
  const allow = files.map((path) => `Edit(${patternOf(join(folder, path))})`);
  const deny = insidePath(root, folder)
    ? []
    : ['Read', 'Edit'].map((tool) => `${tool}(${patternOf(root)}/**)`);
  const flags = ['--permission-mode', 'dontAsk'];
  const layers = layersOf(assignment);
  if (!rulesIn(layers, 'allow').some((rule) => /^(?:Edit|Write)\b/.test(rule))) {
    return { flags, settings: { permissions: { allow, deny } } };
  }

  // An allow rule of the user's would let it write elsewhere. Only restricted mode ignores those,
  // and it ignores all else in their files too, so the rest is handed over: a login may depend on it.
  const all = layers.map(({ settings }) => settings);
  const settings = {
    ...Object.assign({}, ...all),
    hooks: undefined,
    env: Object.assign({}, ...all.map(({ env }) => env).filter(isJsonObject)),
    permissions: {
      allow,
      deny: [...rulesIn(layers, 'deny'), ...deny],
      ask: rulesIn(layers, 'ask'),
    },
  };
  return { flags: [...flags, '--restricted'], settings };
}
