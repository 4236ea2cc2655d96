import { statSync } from 'node:fs';
import { join } from 'node:path';
import { installFolder, RUNTIME } from '@tf/claude-code';
import type { Product } from '@tf/dashboard/worker';
import { ADAPTERS, ASSETS, isInstalled } from '../adapters.ts';
import { adaptersToCheck, checkConfig } from '../commands/doctor.ts';

export const health: Product['health'] = async (cwd) => {
  const { config, checks } = checkConfig(cwd);
  const hosts = adaptersToCheck(cwd).map(async (adapter) => ({
    title: adapter.title,
    checks: await adapter.check(cwd, config, ASSETS),
  }));
  return [{ title: 'Settings', checks }, ...(await Promise.all(hosts))];
};

export const installation: Product['installation'] = async (cwd) => {
  const copy = statSync(join(installFolder(), RUNTIME, 'bridge.cjs'), { throwIfNoEntry: false });
  const installed = ADAPTERS.filter((adapter) => isInstalled(adapter, { scope: 'user', cwd }));
  return copy && { at: copy.ctimeMs, agents: installed.flatMap(({ agent }) => agent ?? []) };
};
