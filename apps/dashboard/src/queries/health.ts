import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { type LedgerLine, ledgerSince } from '@tf/engine/ledger';
import { billsWhere, bySession, DAY, type Group, isSideCall } from '@tf/meter/usage';
import type { Installation } from '../product.ts';
import { projectNamer } from './projects.ts';
import { query } from './query.ts';
import { currentUsage } from './usage.ts';

const RECENT = 10;

/** A recorded project may be gone, and the checks start programs in their folder. */
const reachable = (root: string): string => (existsSync(root) ? root : homedir());

export const health = query({}, async (_, { product, root }) => ({
  hosts: await product.health(reachable(root)),
}));

/**
 * `old-build`: it loaded tforge before the last install, and went on after it. `silent`: it began
 * with tforge installed, and no hook ran. `without`: tforge was not installed for it.
 */
export type Loading = 'loaded' | 'old-build' | 'silent' | 'without';

function loadingOf(
  session: Group,
  entries: readonly LedgerLine[],
  install?: Installation,
): Loading {
  const { firstAt, lastAt } = session.totals;
  const start = entries.filter((line) => line.type === 'start').at(-1);
  // Only the mod keeps a process. Other hooks run whatever build is there.
  if (install && start?.mode === 'mod' && start.at < install.at && lastAt > install.at)
    return 'old-build';
  if (entries.length > 0) return 'loaded';
  const isCovered = session.names('agent').some((agent) => install?.agents.includes(agent));
  return install && isCovered && firstAt > install.at ? 'silent' : 'without';
}

export const recentSessions = query({}, async (_, context) => {
  const { log } = await currentUsage(context);
  const spoken = billsWhere(log.bills, ({ origin }) => !isSideCall(origin));
  const recent = bySession(spoken).slice(-RECENT).reverse();
  const ledger = ledgerSince(
    Math.min(Date.now(), ...recent.map(({ totals }) => totals.firstAt)) - DAY,
  );
  const install = await context.product.installation(reachable(context.root));
  const nameOf = projectNamer(log);
  return recent.map((session) => {
    const entries = ledger.filter((line) => line.session === session.key);
    const faults = entries.filter((line) => line.type === 'fault');
    return {
      id: session.key,
      project: nameOf(session.names('project')[0] ?? ''),
      agents: session.names('agent'),
      lastAt: session.totals.lastAt,
      loading: loadingOf(session, entries, install),
      faults: [...new Set(faults.map(({ during, cause }) => `${during} failed (${cause})`))],
    };
  });
});
