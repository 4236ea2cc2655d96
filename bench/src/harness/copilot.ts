import type { Host } from './hosts.ts';

/** tforge has no adapter for it, but it loads the Claude Code plugins that a project enables. */
export const copilot: Host = {
  pinned: '@github/copilot@1.0.102',
  connect(place, url) {
    Object.assign(place.env, {
      COPILOT_OFFLINE: 'true',
      COPILOT_AUTO_UPDATE: 'false',
      COPILOT_PROVIDER_TYPE: 'anthropic',
      COPILOT_PROVIDER_BASE_URL: url,
      COPILOT_PROVIDER_API_KEY: 'dummy',
      COPILOT_MODEL: 'claude-sonnet-4.5',
    });
  },
};
