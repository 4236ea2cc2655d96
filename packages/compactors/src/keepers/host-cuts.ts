import { HOST_CUT } from '../shared/lines.ts';
import type { Compactor } from '../types.ts';

/** Without the host's own notice, the reader would take the stashed text for the whole output. */
export const hostCuts: Compactor = {
  name: 'host-cuts',
  select({ text, lines }, selection) {
    if (!HOST_CUT.test(text)) return;
    lines.forEach((line, at) => {
      if (HOST_CUT.test(line)) selection.protect(at, at);
    });
  },
};
