import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { valueAt } from '@tf/store';
import { claudeConfigFolder } from '@tf/transcripts';
import { HOST } from '../host-name.ts';
import { installFolder, MARKETPLACE, PLUGIN_ID } from '../install/plans.ts';
import { settingsIn } from '../settings.ts';

const recorded = (file: string, ...path: string[]) =>
  valueAt(settingsIn(join(claudeConfigFolder(), 'plugins', file)), path);

/** Where the plugin's programs are if the client installed it from a marketplace, not `init`. */
export function clientInstall(): string | undefined {
  const marketplace = recorded('known_marketplaces.json', MARKETPLACE, 'installLocation');
  if (typeof marketplace !== 'string' || marketplace === installFolder()) return undefined;
  const installs = recorded('installed_plugins.json', 'plugins', PLUGIN_ID);
  const copies = Array.isArray(installs) ? installs.map((one) => String(one?.installPath)) : [];
  // The client runs a plugin from its marketplace's folder if it is there, and else from a copy.
  // A copy of the npm package only points to the plugin that is built within it.
  const built = copies.map((copy) => join(copy, 'dist', HOST, 'tforge'));
  return [join(marketplace, 'tforge'), ...built, ...copies]
    .map((plugin) => join(plugin, 'runtime'))
    .find((folder) => existsSync(folder));
}
