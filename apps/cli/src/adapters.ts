import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { claudeCodeAdapter, installFolder, RUNTIME } from '@tf/claude-code';
import type { Adapter as EngineAdapter, Place } from '@tf/engine';
import { type Product, toAdapter } from '@tf/host';
import { type InstallPlan, installedIds } from '@tf/installer';
import { Option } from 'commander';
import { HOSTS } from './hosts/list.ts';

export type Adapter = EngineAdapter<InstallPlan>;

/** The root of the build, or of its installed copy: this file runs in the Claude Code plugin. */
export const BUILD_ROOT = join(__dirname, '../../..');

/** Every program is built into that plugin, and all hosts run from the one copy of it. */
export const ASSETS = join(BUILD_ROOT, claudeCodeAdapter.name);

const PRODUCT: Product = {
  copies: () => claudeCodeAdapter.installPlan({ scope: 'user', cwd: '' }, ASSETS).copies,
  installed: () => join(installFolder(), RUNTIME),
  running: __dirname,
};

export const ADAPTERS: Adapter[] = [
  claudeCodeAdapter,
  ...HOSTS.map((host) => toAdapter(host, PRODUCT)),
];

export const adaptersNamed = (name?: string): Adapter[] =>
  ADAPTERS.filter((adapter) => name === undefined || adapter.name === name);

/** The agents on this machine. Claude Code stands in where none shows, as it may be installed next. */
export function detectedAdapters(): Adapter[] {
  const found = ADAPTERS.filter((adapter) => adapter.isPresent());
  return found.length > 0 ? found : [claudeCodeAdapter];
}

/** A change to one project must not reach what all projects share. */
export const isPassedOver = (adapter: Adapter, options: { agent?: string; project?: boolean }) =>
  Boolean(adapter.isUserOnly && options.project && !options.agent);

export const isInstalled = (adapter: Adapter, place: Place): boolean =>
  installedIds().includes(adapter.installPlan(place, ASSETS).id);

/** The folders of recorded sessions that exist. */
export const transcriptFolders = (adapters = ADAPTERS): string[] =>
  adapters.flatMap((adapter) => adapter.transcriptFolders()).filter((folder) => existsSync(folder));

export const agentOption = () =>
  new Option('--agent <name>', 'only this agent').choices(ADAPTERS.map(({ name }) => name));
