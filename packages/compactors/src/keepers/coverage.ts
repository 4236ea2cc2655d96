import { endOfRun, linesMatching } from '../shared/lines.ts';
import type { Compactor } from '../types.ts';

/** The column heads of Istanbul, bun, node, coverage.py, mix, llvm-cov and coverlet. */
const HEAD =
  /\| % (?:Stmts|Funcs) \||\| line % \|| Stmts {1,9}Miss |Percentage \| Module| Missed Regions |\| Line {1,9}\| Branch /;
const ROW = /\||\d%|[-+]{5}/;

export const coverage: Compactor = {
  name: 'coverage',
  sign: HEAD,
  select({ text, lines }, selection) {
    let end = -1;
    for (const at of linesMatching(text, HEAD)) {
      if (at <= end) continue;
      end = endOfRun(lines, at, (line) => ROW.test(line));
      selection.protect(at, end);
    }
  },
};
