import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { PLAIN_HOST } from '@tf/engine';
import { type Host, leanSettings, loaderSource, type Site, wholeFile } from '@tf/host';
import { opencodeData, opencodeDatabase } from '@tf/transcripts';
import { outputOf } from './messages.ts';

const userFolder = (): string =>
  join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'opencode');
const folderOf = ({ scope, cwd }: Site) =>
  scope === 'user' ? userFolder() : join(cwd, '.opencode');

/** The host loads both the user's plugin and the project's, and one of them is enough. */
const PLUGIN = `export async function tforge(input) {
  const key = Symbol.for('tforge');
  const owner = (globalThis[key] ??= new Map());
  if (!owner.has(input.directory)) owner.set(input.directory, import.meta.url);
  return (owner.get(input.directory) === import.meta.url && load()?.openCodeHooks(input)) || {};
}
`;

export const opencodeHost: Host = {
  name: 'opencode',
  title: 'OpenCode',
  support: {
    basis: 'run: 1.19.5',
    features: {
      rules: true,
      compaction: true,
      guards: true,
      prune: { only: 'old results; calls and thinking stay' },
      lean: { only: 'on request, through its settings: `tforge lean LEVEL --settings`' },
      briefs: { only: 'made when `tforge resume` asks, and not after each turn' },
      recall: true,
      mcp: true,
      usage: true,
    },
  },
  signs: () => ({ programs: ['opencode'], paths: [userFolder()] }),
  // The plugin adds the MCP server itself, so the user's settings are not touched.
  entries: (site) => [
    wholeFile(
      join(folderOf(site), 'plugins', 'tforge.js'),
      `${loaderSource(site.runtime)}\n${PLUGIN}`,
    ),
  ],
  leanEntries(site, level) {
    const plain = join(folderOf(site), 'opencode.json');
    const file = existsSync(`${plain}c`) ? `${plain}c` : plain;
    return leanSettings({ file, format: 'json5' }, level, {
      balanced: { 'tools.todowrite': false },
      max: { 'tools.task': false },
      ultra: { 'tools.skill': false, 'tools.webfetch': false },
    });
  },
  runs: 'hooks',
  activity: () => ({ folder: opencodeData(), pattern: 'opencode.db*' }),
  replay: {
    agent: 'opencode',
    folders: () => [opencodeDatabase()],
    profile: {
      ...PLAIN_HOST,
      stashFolder: ({ sessionId }) =>
        `/home/user/.local/share/opencode/tool-output/tforge/${sessionId}`,
      outputOf: (call, { text, isError, isOpaque }) =>
        isOpaque ? undefined : outputOf(call, text, { exit: Number(isError) }),
      canFetch: () => true,
      prunesOnlyResults: true,
    },
  },
};
