import { readLedger } from '@tf/engine';
import { execa } from 'execa';
import { HOST, type Mode } from '../session.ts';
import { FIRST_FOR_MOD, runsMod } from '../versions.ts';

export const RECENT_DAYS = 7;

export interface Client {
  version?: string;
  mode: Mode;
  /** Why mods are off, where they are. */
  reason?: string;
  /** When tforge last started in a session. */
  lastStart?: number;
}

/** What the `claude` on PATH can do. A new client can have mods switched off, so sessions have a say. */
export async function inspectClient(): Promise<Client> {
  const { stdout } = await execa('claude', ['--version'], { reject: false, timeout: 15_000 });
  const version = /\d+\.\d+\.\d+/.exec(stdout ?? '')?.[0];
  const last = readLedger(RECENT_DAYS).findLast(
    (line) => line.type === 'start' && line.host === HOST,
  );
  const client = { version, lastStart: last?.at };
  if (version && !runsMod(version)) {
    return {
      ...client,
      mode: 'classic',
      reason: `the mod runs from ${FIRST_FOR_MOD} on; run \`claude update\``,
    };
  }
  if (last?.type === 'start' && last.mode === 'classic') {
    return { ...client, mode: 'classic', reason: 'the last session ran with mods off' };
  }
  return { ...client, mode: 'mod' };
}
