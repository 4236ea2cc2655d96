import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { dashboardFolder, findServer, type ServerRecord } from '@tf/dashboard/control';
import type { ServerOptions } from '@tf/dashboard/server';
import { digest } from '@tf/engine/stash';
import { makePrivateFolder } from '@tf/store';

export type Launch = Omit<ServerOptions, 'assets' | 'worker'>;

const FOLDER_VARIABLES = ['TFORGE_HOME', 'CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'GEMINI_CLI_HOME'];

const BUILT = [
  'dashboard-server.cjs',
  'dashboard-lane.cjs',
  'dashboard/app.js',
  'dashboard/app.css',
];

/** By contents, so that the installed copy and the package that it came from share a server. */
export const buildId = (): string =>
  digest(BUILT.map((name) => readFileSync(join(__dirname, name), 'latin1')).join());

/** The server runs elsewhere, so that it holds no project's folder open. */
function environment(): NodeJS.ProcessEnv {
  const env = { ...process.env };
  for (const name of FOLDER_VARIABLES) env[name] &&= resolve(env[name]);
  return env;
}

/** Starts a server in the background, and returns once one is listening. */
export async function launch(options: Launch): Promise<ServerRecord> {
  makePrivateFolder(dashboardFolder());
  const child = spawn(process.execPath, [join(__dirname, 'dashboard-server.cjs')], {
    cwd: dashboardFolder(),
    env: environment(),
    detached: true,
    windowsHide: true,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  child.send(options);
  const [reply] = await Promise.race([once(child, 'message'), once(child, 'exit')]);
  if (child.connected) child.disconnect();
  child.unref();
  const server = await findServer();
  if (server) return server;
  throw new Error(reply?.problem ?? 'The dashboard ended as it began. Run `tforge doctor`.');
}
