import { join } from 'node:path';
import { copilot } from './copilot.ts';
import { opencode } from './opencode.ts';
import { installPinned } from './pinned.ts';

interface Place {
  home: string;
  env: Record<string, string>;
  write(path: string, content: string | object): string;
}

export interface Host {
  /** The npm package, at the version that the tests were written against. */
  pinned: string;
  /** The folder of its program within `node_modules`, if npm links none into `.bin`. */
  bin?: string;
  /** Writes the user's settings afresh, so that the host talks to this address and no other. */
  connect(place: Place, url: string): void;
}

/** The agent CLIs that are too big to be dependencies of the workspace. */
export const HOSTS = {
  codex: {
    pinned: '@openai/codex@0.177.4',
    connect(place, url) {
      place.env.SCRIPTED_KEY = 'dummy';
      const lines = [
        'model_provider = "scripted"',
        'check_for_update_on_startup = false',
        'analytics.enabled = false',
        'feedback.enabled = false',
        '[model_providers.scripted]',
        'name = "scripted"',
        `base_url = "${url}/v1"`,
        'env_key = "SCRIPTED_KEY"',
        'wire_api = "responses"',
      ];
      place.write(join(place.home, '.codex', 'config.toml'), `${lines.join('\n')}\n`);
    },
  },
  gemini: {
    pinned: '@google/gemini-cli@0.72.0',
    connect(place, url) {
      Object.assign(place.env, { GEMINI_API_KEY: 'dummy', GOOGLE_GEMINI_BASE_URL: url });
      place.write(join(place.home, '.gemini', 'settings.json'), {
        security: { auth: { selectedType: 'gemini-api-key' } },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      });
    },
  },
  opencode,
  copilot,
} satisfies Record<string, Host>;

export type HostName = keyof typeof HOSTS;

/** Installs a host unless it is there already, and returns the folder that holds its program. */
export async function installHost(name: HostName): Promise<string> {
  const { pinned, bin = '.bin' }: Host = HOSTS[name];
  return join(await installPinned(pinned), bin);
}
