import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Check } from '@tf/engine';
import { checked, type Host, loaderSource, mcpServer, wholeFile } from '@tf/host';
import { formatNamed } from '@tf/installer';
import { readText, valueAt } from '@tf/store';
import manifest from '../package.json' with { type: 'json' };
import { canReadStash } from './plugin.ts';

const stateFolder = ({ OPENCLAW_STATE_DIR, OPENCLAW_HOME } = process.env): string =>
  OPENCLAW_STATE_DIR || join(OPENCLAW_HOME || homedir(), '.openclaw');

const configFile = (): string =>
  process.env.OPENCLAW_CONFIG_PATH || join(stateFolder(), 'openclaw.json');

const ABOUT = { id: 'tforge', name: 'tforge', description: manifest.description };

function check(): Check[] {
  const config = formatNamed('json5').parse(readText(configFile()) ?? '', configFile());
  const [enabled, allow, deny] = ['enabled', 'allow', 'deny'].map((key) =>
    valueAt(config, ['plugins', key]),
  );
  const isListed = (list: unknown) => Array.isArray(list) && list.includes('tforge');
  const isLeftOut = Array.isArray(allow) && allow.length > 0 && !isListed(allow);
  if (enabled === false || isLeftOut || isListed(deny))
    return [
      checked(
        'plugin',
        'fail',
        `"plugins" in ${configFile()} keeps tforge from loading: see its enabled, allow and deny`,
      ),
    ];
  const why =
    'nothing is shortened: a sandbox or a tool policy could keep the agent from the stash';
  return canReadStash(config) ? [] : [checked('results', 'warn', why)];
}

export const openclawHost: Host = {
  name: 'openclaw',
  title: 'OpenClaw',
  support: {
    basis: 'documentation, and one run by hand: 2026.9.6',
    features: {
      rules: true,
      compaction: {
        only: '`exec` on its own runtime, where the agent may read outside its workspace',
      },
      guards: { only: "keeps tforge's notes out of files" },
      prune: { not: "it would take the place of the host's own context engine" },
      lean: { not: 'use its own tool profiles' },
      briefs: { only: "it takes up other agents' handoffs, and keeps none of its own" },
      recall: { only: "other agents' sessions, and notes" },
      mcp: true,
      usage: { not: 'its logs are not read' },
    },
  },
  signs: () => ({ programs: ['openclaw'], paths: [configFile()] }),
  // Its plugins belong to the gateway.
  isUserOnly: true,
  entries({ runtime }) {
    const folder = join(stateFolder(), 'extensions', 'tforge');
    const own = (path: string[], value: object) =>
      ({ file: configFile(), format: 'json5', kind: 'own', path, value }) as const;
    const source = `export default { ...${JSON.stringify(ABOUT)}, register: (api) => load()?.registerOpenClaw(api) };`;
    return [
      // The host counts the hook that adds the rules as access to the conversation.
      own(['plugins', 'entries', 'tforge'], {
        enabled: true,
        hooks: { allowConversationAccess: true },
      }),
      own(['mcp', 'servers', 'tforge'], mcpServer(runtime)),
      wholeFile(join(folder, 'package.json'), {
        name: 'tforge',
        version: manifest.version,
        type: 'module',
        openclaw: { extensions: ['./index.js'] },
      }),
      wholeFile(join(folder, 'openclaw.plugin.json'), {
        ...ABOUT,
        activation: { onStartup: true },
        contracts: { agentToolResultMiddleware: ['openclaw'] },
        configSchema: { type: 'object', additionalProperties: false },
      }),
      wholeFile(join(folder, 'index.js'), `${loaderSource(runtime)}\n${source}\n`),
    ];
  },
  check,
  runs: 'hooks',
  nextSteps: () => ['Restart the gateway to load the plugin.'],
};
