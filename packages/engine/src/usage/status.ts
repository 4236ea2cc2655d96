// `@tf/engine/status`: what a status line needs, from a few small files and with no scan.
import { ledgerSince } from '../ledger.ts';
import { cutsIn, sizeOf } from './cuts.ts';

export { estimatedReset, recordLimit, saveEstimatedReset } from './windows.ts';

/** The tokens taken out of conversations since midnight, less those fetched back. Each counts once. */
export function tokensCutToday(now: number, model: string): number {
  const cuts = cutsIn(ledgerSince(new Date(now).setHours(0, 0, 0, 0)));
  // What lean saves is no cut, so the tools that it loads are left out too.
  return Math.round(
    cuts
      .filter(({ mechanism }) => mechanism !== 'lean')
      .reduce((sum, cut) => sum + sizeOf(cut, model), 0),
  );
}
