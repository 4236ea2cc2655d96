import { relative, resolve } from 'node:path';
import { runsCommand } from '@tf/shell';
import { anchoredGlobs, wildcard } from '@tf/text';
import picomatch from 'picomatch';
import type { Config } from './config/schema.ts';
import type { SessionContext } from './context.ts';
import { isWithin } from './footprint.ts';

export const isCommandLeftAlone = ({ leaveAlone }: Config, command: string): boolean =>
  runsCommand(command, leaveAlone.commands);

export const isToolLeftAlone = ({ leaveAlone }: Config, tool: string): boolean =>
  leaveAlone.commands.some((name) => wildcard(name.trim()).test(tool));

function matchesGlob(pattern: string, path: string, cwd: string): boolean {
  const globs = anchoredGlobs(pattern.trim().replaceAll('\\', '/'));
  return picomatch(globs, { dot: true, nonegate: true, windows: true })(relative(cwd, path));
}

export function isPinned({ config, state, cwd }: SessionContext, path: string): boolean {
  return [...state.pins, ...config.prune.pin].some((pin) => isWithin(path, resolve(cwd, pin)));
}

export function isPathLeftAlone(context: SessionContext, path: string): boolean {
  const { config, cwd } = context;
  const names = (one: string) => isWithin(path, resolve(cwd, one)) || matchesGlob(one, path, cwd);
  return isPinned(context, path) || config.leaveAlone.paths.filter(Boolean).some(names);
}
