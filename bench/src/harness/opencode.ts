import { join } from 'node:path';
import type { Host } from './hosts.ts';

/** `opencode-ai` only picks this package, in an install script. */
const BUILD = `opencode-${process.platform.replace('win32', 'windows')}-${process.arch}`;

export const opencode: Host = {
  pinned: `${BUILD}@1.19.5`,
  bin: join(BUILD, 'bin'),
  connect(place, url) {
    for (const name of ['MODELS_FETCH', 'DEFAULT_PLUGINS', 'AUTOUPDATE', 'LSP_DOWNLOAD'])
      place.env[`OPENCODE_DISABLE_${name}`] = '1';
    // It would otherwise fetch the types for plugins into its config folder.
    Object.assign(place.env, { npm_config_offline: 'true', npm_config_registry: url });
    place.write(join(place.home, '.config', 'opencode', 'opencode.json'), {
      $schema: 'https://opencode.ai/config.json',
      share: 'disabled',
      model: 'anthropic/claude-sonnet-4-5',
      enabled_providers: ['anthropic'],
      provider: { anthropic: { options: { baseURL: `${url}/v1`, apiKey: 'dummy' } } },
    });
  },
};
