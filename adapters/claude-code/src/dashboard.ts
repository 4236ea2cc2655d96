import { spawn } from 'node:child_process';
import { faultOf, isActive, type SessionContext } from '@tf/engine';
import { runtimeFile } from './runtime-file.ts';

/** For a session that a person has opened. It does not wait for the server. */
export function autoStartDashboard(context: SessionContext): void {
  if (!context.config.dashboard.autoStart || !isActive(context)) return;
  const options = { cwd: context.cwd, detached: true, stdio: 'ignore', windowsHide: true } as const;
  spawn(process.execPath, [runtimeFile('cli.cjs'), 'ui', '--unless-running'], options)
    .on('error', (error) => context.ledger(faultOf('starting the dashboard', error)))
    .unref();
}
