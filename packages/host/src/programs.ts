import { join } from 'node:path';
import { symbolAccess } from '@tf/engine';
import { quote } from '@tf/shell';
import which from 'which';

export const isOnPath = (program: string): boolean =>
  which.sync(program, { nothrow: true }) !== null;

/** A program of the product, by the folder that holds them all. */
export const programIn = (runtime: string, name: 'cli' | 'hook' | 'hosts' | 'filter'): string =>
  join(runtime, `${name === 'cli' || name === 'hosts' ? name : `hosts-${name}`}.cjs`);

export const symbolsOf = (runtime?: string) =>
  runtime ? symbolAccess((program) => join(runtime, program)) : undefined;

/** PowerShell and cmd both take a path in double quotes. */
const shellWord = (word: string): string =>
  process.platform === 'win32' ? `"${word}"` : quote(word);

/**
 * The command line of a host's hooks. Some hosts block a call when its hook cannot start, so it
 * ends well whatever is missing. It stays the same across upgrades, since Codex pins it.
 */
export const hookCommand = (runtime: string, host: string): string =>
  `node ${shellWord(programIn(runtime, 'hook'))} ${host} ; exit 0`;

/** How any MCP client starts the server. Clients give it few of the user's variables. */
export function mcpServer(runtime: string) {
  const { TFORGE_HOME } = process.env;
  const args = [programIn(runtime, 'cli'), 'mcp'];
  return { command: 'node', args, ...(TFORGE_HOME && { env: { TFORGE_HOME } }) };
}

/** The text of a module's function `load`, which gives the hosts' runtime, or nothing if it is broken. */
export const loaderSource = (
  runtime: string,
): string => `// Written by \`tforge init\`, and removed by \`tforge uninstall\`.
import { createRequire } from 'node:module';

function load() {
  try {
    return createRequire(import.meta.url)(${JSON.stringify(programIn(runtime, 'hosts'))});
  } catch {
    // The agent must start without tforge. \`tforge doctor\` says what is wrong.
  }
}
`;
