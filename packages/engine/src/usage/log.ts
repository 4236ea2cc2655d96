// `@tf/engine/usage-log`: the meter's loader, on tforge's own files and settings.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { type LoadOptions, loadUsage, UsageCache, type UsageLog } from '@tf/meter/usage';
import { dayFiles, dropJsonLines, folders, userConfigFile } from '@tf/store';
import { findLogs, logFolders, opencodeDatabase, rootsOf } from '@tf/transcripts/charges';
import type { Config } from '../config/schema.ts';
import { limitsFolder, recordedLimits } from './windows.ts';

export interface UsageRequest extends Omit<LoadOptions, 'cache' | 'prices' | 'workersFile'> {
  /** The version of the program, whose prices the cache may keep. */
  release: string;
}

/** Loading the schema is a fifth of a whole report, and without a file it has nothing to say. */
async function ownSettings(): Promise<Config['meter'] | undefined> {
  if (!existsSync(userConfigFile())) return undefined;
  return (await import('../config/load.ts')).loadConfig(process.cwd()).meter;
}

const cacheFile = (): string => join(folders().data, 'usage.db');
const workersFile = (): string => join(folders().data, 'forge', 'usage.jsonl');

/** Forge's workers and the status line's limits belong to this user, so other paths go without. */
export async function openUsage(request: UsageRequest): Promise<UsageLog> {
  const meter = await ownSettings();
  const isOwn = !request.paths?.length;
  const log = await loadUsage({
    ...request,
    cache: meter?.cache === false ? undefined : { file: cacheFile(), release: request.release },
    prices: meter?.prices,
    workersFile: isOwn ? workersFile() : undefined,
  });
  return isOwn ? { ...log, limits: [...log.limits, ...recordedLimits()] } : log;
}

/** Changes whenever one of some files does, or comes or goes. */
export const stampOf = (files: readonly string[]): string =>
  files
    .map((file) => statSync(file, { throwIfNoEntry: false }))
    .map((stats) => `${stats?.size} ${stats?.mtimeMs}`)
    .join();

/** Changes whenever `openUsage` would read something new, at a small part of its cost. */
export function usageStamp(): string {
  // The loader itself reports what cannot be listed.
  const logs = findLogs([...logFolders(), opencodeDatabase()], () => {});
  const beside = [`${opencodeDatabase()}-wal`, workersFile(), userConfigFile()];
  return stampOf([...logs, ...beside, ...dayFiles(limitsFolder())]);
}

/** The cache alone knows of deleted logs. Loading writes to it too, so it has a stamp of its own. */
export const usageCacheStamp = (): string => stampOf([cacheFile()]);

/** Drops the lines of forge's workers that ran in some folders. */
export const purgeWorkers = (isOwn: (folder: string) => boolean): void =>
  dropJsonLines<{ project?: string }>(workersFile(), ({ project }) => !!project && isOwn(project));

function withCache(work: (cache: UsageCache) => void): void {
  if (!existsSync(cacheFile())) return;
  const cache = new UsageCache(cacheFile());
  try {
    work(cache);
  } finally {
    cache.close();
  }
}

/** Drops the figures that were kept of some sessions' logs. */
export const purgeUsage = (logs: readonly string[]): void =>
  withCache((cache) => cache.forget(logs.flatMap(rootsOf)));

/** Drops the figures of forge's workers, and of logs that are gone, from before a moment. */
export function expireUsage(before: number): void {
  dropJsonLines<{ at: string }>(workersFile(), ({ at }) => Date.parse(at) < before);
  withCache((cache) => cache.expire(before));
}
