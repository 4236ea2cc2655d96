import { ledgerFolder } from '@tf/engine/ledger';
import { openUsage, stampOf, usageCacheStamp, usageStamp } from '@tf/engine/usage-log';
import { type Totals, totalsJson, type UsageLog } from '@tf/meter/usage';
import { dayFiles } from '@tf/store';
import { idOf } from '../folder.ts';
import { type Context, latestOf } from './query.ts';

const latestLog = latestOf<UsageLog>();

/** Every request so far. `stamp` changes with it. */
export async function currentUsage({ product, onProgress }: Context, models: string[] = []) {
  const stamp = idOf(usageStamp());
  const log = await latestLog(stamp + usageCacheStamp(), () =>
    openUsage({ ...product.usage, models, onProgress }),
  );
  return { log, stamp: `${stamp} ${log.read.deletedFiles}` };
}

export const ledgerStamp = (): string => stampOf(dayFiles(ledgerFolder()));

/** The figures of a row, from those that `meter --json` prints. */
export function figuresOf(totals: Totals) {
  const json = totalsJson(totals);
  return {
    cost: json.totalCost,
    tokens: json.totalTokens,
    requests: json.requests,
    input: json.inputTokens,
    output: json.outputTokens,
    cacheWrite: json.cacheCreationTokens,
    cacheRead: json.cacheReadTokens,
  };
}
