// `@tf/engine/usage-log`: the meter's loader, on tforge's own files and settings.
import { join } from 'node:path';
import { type LoadOptions, loadUsage, type UsageLog } from '@tf/meter/usage';
import { folders } from '@tf/store';
import type { Config } from '../config/schema.ts';
import { recordedLimits } from './windows.ts';

export interface UsageRequest extends Omit<LoadOptions, 'cache' | 'prices' | 'workersFile'> {
  /** The version of the program, whose prices the cache may keep. */
  release: string;
}

/** Forge's workers and the status line's limits belong to this user, so other paths go without. */
export async function openUsage({ meter }: Config, request: UsageRequest): Promise<UsageLog> {
  const { data } = folders();
  const isOwn = !request.paths?.length;
  const log = await loadUsage({
    ...request,
    cache: meter.cache ? { file: join(data, 'usage.db'), release: request.release } : undefined,
    prices: meter.prices,
    workersFile: isOwn ? join(data, 'forge', 'usage.jsonl') : undefined,
  });
  return isOwn ? { ...log, limits: [...log.limits, ...recordedLimits()] } : log;
}
