import { join } from 'node:path';
import { claudeCodeAdapter } from '@tf/claude-code';
import type { Adapter as EngineAdapter } from '@tf/engine';
import type { InstallPlan } from '@tf/installer';
import { Option } from 'commander';

export type Adapter = EngineAdapter<InstallPlan>;

export const ADAPTERS: Adapter[] = [claudeCodeAdapter];

export const adaptersNamed = (name?: string): Adapter[] =>
  ADAPTERS.filter((adapter) => name === undefined || adapter.name === name);

export const agentOption = () =>
  new Option('--agent <name>', 'only this agent').choices(ADAPTERS.map(({ name }) => name));

/** The root of the build, or of its installed copy: this file runs in the Claude Code plugin. */
export const BUILD_ROOT = join(__dirname, '../../..');

export const assetsOf = ({ name }: Adapter): string => join(BUILD_ROOT, name);
