import type { Compactor } from '../types.ts';

/** Without the host's own notice, the reader would take the stashed text for the whole output. */
export const hostCuts: Compactor = {
  name: 'host-cuts',
  select(page, selection) {
    for (const at of page.hostCuts) selection.protect(at, at);
  },
};
