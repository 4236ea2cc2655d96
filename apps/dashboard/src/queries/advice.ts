import { type Config, loadConfig } from '@tf/engine/config';
import { latestSessions, SMALL_MODEL, usageReport } from '@tf/engine/usage';
import type { UsageLog } from '@tf/meter/usage';
import { type Context, latestOf, query } from './query.ts';
import { currentUsage } from './usage.ts';

const SHOWN = 3;

async function adviceOn(log: UsageLog, config: Config, { product, onProgress }: Context) {
  const options = { config, hostOf: await product.hostsWithout(), onProgress };
  const report = await usageReport(log, latestSessions(log, log.bills), options);
  const { sessions, totals } = report;
  return { sessions, billed: totals.totalCost, advice: report.advice.slice(0, SHOWN) };
}

const latest = latestOf<Awaited<ReturnType<typeof adviceOn>>>();

export const advice = query({}, async (_, context) => {
  const { log, stamp } = await currentUsage(context, [SMALL_MODEL]);
  const config = loadConfig(context.root);
  return latest(stamp + JSON.stringify(config), () => adviceOn(log, config, context));
});
