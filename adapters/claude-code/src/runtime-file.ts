import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { installFolder, RUNTIME } from './install/plans.ts';

/** A program of the main plugin's. A client may run each plugin from a copy of its own. */
export function runtimeFile(name: string): string {
  const beside = join(__dirname, '..', '..', RUNTIME, name);
  return existsSync(beside) ? beside : join(installFolder(), RUNTIME, name);
}
