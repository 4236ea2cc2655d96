import type { Host } from './host.ts';
import { mcpServer } from './programs.ts';

const NO_HOOKS = { not: 'MCP has no hooks' };

const indented = (text: string): string => text.replace(/^/gm, '  ');

/** Any client that speaks MCP. Its settings are unknown, so they are printed and not written. */
export const mcpClientHost: Host = {
  name: 'mcp',
  title: 'Any MCP client',
  support: {
    basis: "run: the MCP SDK's client",
    features: {
      rules: { not: 'add `--agent agents-md` if the client reads AGENTS.md' },
      compaction: NO_HOOKS,
      guards: NO_HOOKS,
      prune: NO_HOOKS,
      lean: NO_HOOKS,
      briefs: NO_HOOKS,
      recall: { only: "other agents' sessions, and notes" },
      mcp: true,
      usage: { not: 'its logs are unknown' },
    },
  },
  isUserOnly: true,
  signs: () => ({ programs: [], paths: [] }),
  entries: () => [],
  runs: 'server',
  nextSteps({ runtime }) {
    const server = mcpServer(runtime);
    const yaml = Object.entries(server).map(
      ([key, value]) => `    ${key}: ${JSON.stringify(value)}`,
    );
    return [
      'Most clients take this JSON:',
      indented(JSON.stringify({ mcpServers: { tforge: server } }, null, 2)),
      'Hermes takes this, in ~/.hermes/config.yaml:',
      indented(['mcp_servers:', '  tforge:', ...yaml].join('\n')),
      'The server maps the folder that it starts in. For another, add "--root" and the folder to args.',
      'A client puts its own prefix on each tool: mcp__tforge__, mcp_tforge_ or tforge_.',
    ];
  },
};
