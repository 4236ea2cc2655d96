import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { AlreadyRunningError, activePid, forgePath } from '@tf/forge';
import { makePrivateFolder } from '@tf/store';

const STARTED = 'tforge:started';

/** Starts this same command in the background, and returns once it holds the project's lock. */
export async function detach(root: string): Promise<{ pid: number | undefined; log: string }> {
  const running = activePid(root);
  if (running) throw new AlreadyRunningError(running);
  const log = forgePath(root, 'logs', 'run.log');
  makePrivateFolder(dirname(log));
  const output = openSync(log, 'w', 0o600);
  const args = process.argv.slice(1).filter((arg) => arg !== '--detach' && arg !== '--json');
  const child = spawn(process.execPath, args, {
    detached: true,
    windowsHide: true,
    stdio: ['ignore', output, output, 'ipc'],
  });
  closeSync(output);
  const [first] = await Promise.race([once(child, 'message'), once(child, 'close')]);
  if (first !== STARTED) {
    const said = readFileSync(log, 'utf8').split('tforge: ').at(-1)?.trim();
    throw new Error(said || 'The run ended before it began.');
  }
  if (child.connected) child.disconnect();
  child.unref();
  return { pid: child.pid, log };
}

/** Tells the command that detached this one, if any did, that it may leave. */
export function announceStart(): void {
  if (process.connected) process.send?.(STARTED);
}
