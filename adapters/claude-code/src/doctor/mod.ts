import { join } from 'node:path';
import type { Check } from '@tf/engine';
import { readText } from '@tf/store';
import { execa } from 'execa';
import { runsMod } from '../versions.ts';
import type { Client } from './client.ts';

/** A mod that does not load leaves the session to the classic hooks, and the client says nothing. */
export async function checkMod({ version, mode }: Client, runtime: string): Promise<Check[]> {
  if (!version || !runsMod(version)) return [];
  const name = 'mod';
  const file = join(runtime, '..', 'hooks', 'register.js');
  const input = `${readText(file) ?? ''}\n;register.name;`;
  const run = await execa('node', ['--input-type=module'], { input, reject: false, timeout: 5000 });
  if (run.failed && run.code !== 'ENOENT') {
    const detail = `${file} does not load, so sessions go without prune and lean. Run \`tforge init\``;
    return [{ name, status: 'fail', detail }];
  }
  if (mode === 'mod') return [];
  const detail =
    'did not load in the last session, which went without prune and lean. `claude --debug` logs why';
  return [{ name, status: 'warn', detail }];
}
