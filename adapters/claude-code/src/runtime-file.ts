import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { installFolder, RUNTIME } from './install/plans.ts';

/** A program of the main plugin's. A client may run each plugin from a copy of its own. */
export function runtimeFile(name: string): string {
  const plugin = dirname(__dirname);
  const beside = join(plugin, '..', RUNTIME, name);
  // The client's copies are in `<marketplace>/<plugin>/<version>`.
  const cached = join(plugin, '..', '..', 'tforge', basename(plugin), 'runtime', name);
  return [beside, cached].find((file) => existsSync(file)) ?? join(installFolder(), RUNTIME, name);
}
