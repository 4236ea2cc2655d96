import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { folders, isUnwritable, writePrivate } from '@tf/store';
import type { Check } from './adapter.ts';

const PROBE_BYTES = 64 * 1024;

/** The ledger cannot say that it could not be written, so this tries the data folder itself. */
export function checkStorage(): Check[] {
  const { data } = folders();
  if (!existsSync(data)) return [];
  const file = join(data, 'probe');
  try {
    writePrivate(file, new Uint8Array(PROBE_BYTES));
    rmSync(file, { force: true });
    return [];
  } catch (error) {
    if (!isUnwritable(error)) throw error;
    const detail = (error as Error).message.replace(file, data);
    return [{ name: 'storage', status: 'fail', detail }];
  }
}
