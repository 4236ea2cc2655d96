import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Host, hookCommand, hookEntries, mcpServer } from '@tf/host';

const userFolder = (): string => join(homedir(), '.cursor');

export const cursorHost: Host = {
  name: 'cursor',
  title: 'Cursor',
  support: {
    basis: 'documentation',
    features: {
      rules: true,
      compaction: { only: "MCP results: a hook cannot replace a command's output" },
      guards: { only: "keeps tforge's notes out of files" },
      prune: { not: 'no hook can see or edit the history' },
      lean: { not: 'its prompt and tools cannot be changed' },
      briefs: { only: "it takes up other agents' handoffs, and keeps none of its own" },
      recall: { only: "other agents' sessions, and notes" },
      mcp: true,
      usage: { not: 'its transcripts hold no token counts' },
    },
  },
  signs: () => ({ programs: ['cursor', 'cursor-agent'], paths: [userFolder()] }),
  entries({ scope, cwd, runtime }) {
    const folder = scope === 'user' ? userFolder() : join(cwd, '.cursor');
    const file = join(folder, 'hooks.json');
    const hook = { command: hookCommand(runtime, 'cursor'), timeout: 10 };
    const server = mcpServer(runtime);
    // biome-ignore lint/suspicious/noTemplateCurlyInString: Cursor fills it in.
    const args = [...server.args, '--root', '${workspaceFolder}'];
    return [
      { file, kind: 'default', path: ['version'], value: 1 },
      ...hookEntries(file, {
        sessionStart: hook,
        preToolUse: { ...hook, matcher: '^(Shell|Write)$' },
        postToolUse: { ...hook, matcher: '^MCP:' },
      }),
      {
        file: join(folder, 'mcp.json'),
        kind: 'own',
        path: ['mcpServers', 'tforge'],
        value: { ...server, args },
      },
    ];
  },
  runs: 'hooks',
  activity: () => ({ folder: join(userFolder(), 'projects'), pattern: '*/agent-transcripts/**' }),
};
