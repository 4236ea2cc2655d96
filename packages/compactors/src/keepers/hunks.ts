import { readHunks } from '../shared/hunks.ts';
import type { Compactor } from '../types.ts';

/** Keeps a diff that a script or a formatter printed, since the agent may edit from it. */
export const hunks: Compactor = {
  name: 'hunks',
  sign: ['\n@@ -'],
  select({ lines }, selection) {
    for (let at = 0; at < lines.length; at++) {
      if (!lines[at]?.startsWith('+++ ')) continue;
      const { end } = readHunks(lines, at);
      if (end > at) selection.protect(at - 1, end);
      at = end;
    }
  },
};
