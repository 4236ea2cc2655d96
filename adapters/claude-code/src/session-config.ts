import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { loadConfigOrOff } from '@tf/engine';
import { SQLITE } from './install/plans.ts';
import { runtimeFile } from './runtime-file.ts';

/** Whether the CLI would find it. It is not loaded, since it is native. */
function hasSqlite(): boolean {
  const places = createRequire(runtimeFile('cli.cjs')).resolve.paths(SQLITE) ?? [];
  return places.some((place) => existsSync(join(place, SQLITE)));
}

/** A plugin that the client installed has no SQLite. Teaching what needs it would cost requests. */
export function sessionConfig(cwd: string): ReturnType<typeof loadConfigOrOff> {
  const loaded = loadConfigOrOff(cwd);
  if (hasSqlite()) return loaded;
  const { config } = loaded;
  const tools = { ...config.tools, teach: false };
  const memory = { ...config.memory, recallLine: false };
  return { ...loaded, config: { ...config, tools, memory } };
}
