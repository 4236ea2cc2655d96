import { spawn } from 'node:child_process';

/** Less than a host gives a hook. What is left over goes on another day. */
const TIME_LIMIT_MS = 8000;

export function startGc(cliFile: string): void {
  // In a host that embeds its runtime, `execPath` is the host.
  const node = process.versions.bun ? 'node' : process.execPath;
  const options = { stdio: 'ignore', timeout: TIME_LIMIT_MS, windowsHide: true } as const;
  // If it cannot start, tomorrow's will do the work of both.
  spawn(node, [cliFile, 'gc', '--auto'], options).on('error', () => {});
}
