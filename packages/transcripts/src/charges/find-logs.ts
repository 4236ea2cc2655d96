import { type Dirent, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve, sep } from 'node:path';
import type { Agent } from '../events.ts';

type Env = NodeJS.ProcessEnv;

/** The folder in which Claude Code keeps its settings and transcripts. */
export const claudeConfigFolder = (env: Env = process.env): string =>
  resolve(env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'));

export const codexHome = (env: Env = process.env): string =>
  resolve(env.CODEX_HOME || join(homedir(), '.codex'));

export const geminiHome = (env: Env = process.env): string =>
  resolve(env.GEMINI_CLI_HOME || homedir(), '.gemini');

export const opencodeData = (env: Env = process.env): string =>
  resolve(env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'opencode');

const FOLDERS: Record<Exclude<Agent, 'opencode'>, (env: Env) => string[]> = {
  claude: (env) => [
    join(claudeConfigFolder(env), 'projects'),
    // Some 1.x clients wrote here.
    ...(env.CLAUDE_CONFIG_DIR ? [] : [join(homedir(), '.config', 'claude', 'projects')]),
  ],
  codex: (env) => ['sessions', 'archived_sessions'].map((name) => join(codexHome(env), name)),
  gemini: (env) => [join(geminiHome(env), 'tmp')],
};

/** Where the agents keep their logs, whether or not the folders exist. */
export const logFolders = (env: Env = process.env): string[] =>
  Object.values(FOLDERS).flatMap((foldersOf) => foldersOf(env));

/** The one file that holds all of OpenCode's sessions. */
export const opencodeDatabase = (env: Env = process.env): string =>
  join(opencodeData(env), 'opencode.db');

const LOG_NAME = /\.jsonl(\.record)?$|^session-.*\.json$|^opencode\.db$/;
const NO_LOGS = new Set(['node_modules', '.git', 'tool-results', 'tool-outputs']);

/** What is at a path that a session's file stands for: the file, and its subagents' folder. */
export const rootsOf = (path: string): string[] =>
  path.endsWith('.jsonl') ? [path, join(path.slice(0, -'.jsonl'.length), 'subagents')] : [path];

/** Every log at or below some absolute paths. `onFault` hears of what cannot be listed. */
export function findLogs(
  roots: readonly string[],
  onFault: (path: string, error: unknown) => void,
): string[] {
  const logs = new Set<string>();
  const linked = new Set<string>();

  function visitEntry(path: string, entry: Dirent): void {
    if (NO_LOGS.has(entry.name)) return;
    const target = entry.isSymbolicLink() ? statSync(path) : entry;
    if (target.isFile() && LOG_NAME.test(entry.name)) logs.add(path);
    if (!target.isDirectory()) return;
    if (target !== entry && linked.size === linked.add(realpathSync(path)).size) return;
    visitFolder(path);
  }

  function attempt(path: string, visit: () => void): void {
    try {
      visit();
    } catch (error) {
      // The host may delete a folder at any moment.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') onFault(path, error);
    }
  }

  function visitFolder(folder: string): void {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const path = (folder.endsWith(sep) ? folder : folder + sep) + entry.name;
      attempt(path, () => visitEntry(path, entry));
    }
  }

  for (const root of roots)
    attempt(root, () => (statSync(root).isDirectory() ? visitFolder(root) : logs.add(root)));
  return [...logs];
}
