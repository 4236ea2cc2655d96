import { ledgerSince } from '@tf/engine/ledger';
import { type Gain, gainOf } from '@tf/engine/usage';
import { addDays, Calendar, type UsageLog } from '@tf/meter/usage';
import { DAYS, PERIOD } from './period.ts';
import { latestOf, query } from './query.ts';
import { currentUsage, ledgerStamp } from './usage.ts';

/** Following a session costs far more than reading it, so those that ended earlier are left out. */
function gainIn({ bills }: UsageLog, since: string, until: string, calendar: Calendar): Gain {
  const ledger = ledgerSince(0);
  const active = new Set<string>();
  for (const { at, session } of ledger) if (calendar.dayOf(at) >= since) active.add(session);
  bills.forEach(
    ({ at, origin }) => void (calendar.dayOf(at) >= since && active.add(origin.sessionId)),
  );
  const lines = ledger.filter(({ session }) => active.has(session));
  return gainOf(lines, bills, calendar, { since, until });
}

const latest = latestOf<Gain>();

export const gain = query(PERIOD, async ({ until }, context) => {
  const { log, stamp } = await currentUsage(context);
  const calendar = new Calendar();
  const last = until ?? calendar.dayOf(Date.now());
  const key = [stamp, ledgerStamp(), last].join();
  return latest(key, async () => gainIn(log, addDays(last, 1 - DAYS), last, calendar));
});
