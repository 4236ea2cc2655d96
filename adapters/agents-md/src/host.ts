import { join } from 'node:path';
import { loadConfigOrOff } from '@tf/engine';
import { checked, type Host, isOnPath, wholeFile } from '@tf/host';
import { blockText, skillText } from './texts.ts';

const NO_HOOKS = { not: 'a file runs no hook' };

export const agentsMdHost: Host = {
  name: 'agents-md',
  title: 'AGENTS.md and Agent Skills',
  support: {
    basis: 'run: in Codex and Gemini CLI',
    features: {
      rules: true,
      compaction: { only: 'builds and tests that the agent runs through `tforge exec`' },
      guards: NO_HOOKS,
      prune: NO_HOOKS,
      lean: NO_HOOKS,
      briefs: NO_HOOKS,
      recall: {
        only: 'through `tforge recall`, over the sessions of the agents that tforge reads',
      },
      mcp: { not: 'add `--agent mcp`' },
      usage: { not: "the agent's logs are unknown" },
    },
  },
  // It writes into the repository, so only `--agent` installs it.
  signs: () => ({ programs: [], paths: [] }),
  entries({ cwd }) {
    const { config } = loadConfigOrOff(cwd);
    return [
      {
        file: join(cwd, 'AGENTS.md'),
        format: 'blocks',
        kind: 'own',
        path: ['tforge'],
        value: blockText(config),
      },
      wholeFile(join(cwd, '.agents', 'skills', 'tforge', 'SKILL.md'), skillText(config)),
    ];
  },
  check: () => [
    isOnPath('tforge')
      ? checked('command', 'ok', '`tforge` is on the PATH')
      : checked('command', 'warn', '`tforge` is not on the PATH, so the agent gets only the rules'),
  ],
  runs: 'nothing',
};
