import { endOfRun, matches } from '../shared/lines.ts';
import type { Compactor } from '../types.ts';

/** The column heads of Istanbul and of coverage.py. */
const HEAD = /\| % Stmts \|| Stmts {1,9}Miss /;
const ROW = /\||\d%|^-{5}/;

export const coverage: Compactor = {
  name: 'coverage',
  select({ text, lines }, selection) {
    if (!HEAD.test(text)) return;
    for (let at = 0; at < lines.length; at++) {
      if (!matches(HEAD, lines[at])) continue;
      const end = endOfRun(lines, at, (line) => ROW.test(line));
      selection.protect(at, end);
      at = end;
    }
  },
};
