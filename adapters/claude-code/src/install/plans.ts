import { join } from 'node:path';
import type { LeanLevel, Place } from '@tf/engine';
import { loadConfigOrOff } from '@tf/engine/config';
import type { Entry, InstallPlan } from '@tf/installer';
import { folders } from '@tf/store';
import { claudeConfigFolder } from '@tf/transcripts';
import { HOST } from '../host-name.ts';
import { localSettingsFile, userSettingsFile } from '../settings.ts';
import { allowRules } from './allow-rules.ts';
import { leanEntries } from './lean-settings.ts';

export const MARKETPLACE = 'tforge';
const PLUGINS = ['tforge', 'tforge-classic'];
export const PLUGIN_ID = `tforge@${MARKETPLACE}`;
export const RUNTIME = join('tforge', 'runtime');
export const SQLITE = 'better-sqlite3';

/** The client runs the plugins from here, so the folder that `init` ran from may go. */
export const installFolder = (): string => join(folders().data, HOST);

export const settingsFile = ({ scope, cwd }: Place): string =>
  scope === 'user' ? userSettingsFile() : localSettingsFile(cwd);

export function installPlan(place: Place, assets: string): InstallPlan {
  const file = settingsFile(place);
  const own = (path: string[], value: unknown): Entry => ({ file, path, value, kind: 'own' });
  const plugins = join(claudeConfigFolder(), 'plugins');
  const source = { source: 'directory', path: installFolder() };
  const known = {
    source,
    installLocation: installFolder(),
    lastUpdated: new Date(0).toISOString(),
  };
  const knownFile = join(plugins, 'known_marketplaces.json');
  const sqlite = {
    name: SQLITE,
    loadedFrom: RUNTIME,
    buildOnly: ['prebuild-install', 'node-addon-api'],
  };
  return {
    id: `${HOST} ${file}`,
    copies: [{ from: assets, to: installFolder(), packages: [sqlite] }],
    entries: [
      own(['extraKnownMarketplaces', MARKETPLACE], { source }),
      ...PLUGINS.map((name) => own(['enabledPlugins', `${name}@${MARKETPLACE}`], true)),
      ...allowRules().map(
        (value): Entry => ({
          file,
          path: ['permissions', 'allow'],
          value,
          kind: 'add',
          isOffer: true,
        }),
      ),
      // Without this, a client from before mods loads the plugins only from its second session on.
      { ...own([MARKETPLACE], known), file: knownFile },
    ],
    leftovers: [
      { file: knownFile, path: [MARKETPLACE] },
      { folder: join(plugins, 'cache', MARKETPLACE) },
      ...PLUGINS.flatMap((name) => [
        {
          file: join(plugins, 'installed_plugins.json'),
          path: ['plugins', `${name}@${MARKETPLACE}`],
        },
        { folder: join(plugins, 'data', `${name}-${MARKETPLACE}`) },
      ]),
    ],
  };
}

export function leanPlan(place: Place, level: LeanLevel): InstallPlan {
  const file = settingsFile(place);
  const { keepSkills } = loadConfigOrOff(place.cwd).config;
  const entries = leanEntries(level, keepSkills).map((entry) => ({ ...entry, file }));
  return { id: `${HOST} lean ${file}`, copies: [], entries, leftovers: [] };
}
