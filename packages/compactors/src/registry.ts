import { buildFamilies } from './families/builds/index.ts';
import { testFamilies } from './families/tests/index.ts';
import { headTail } from './general/head-tail.ts';
import { longLines } from './general/long-lines.ts';
import { progress } from './general/progress.ts';
import { redraws } from './general/redraws.ts';
import { repeats } from './general/repeats.ts';
import { coverage } from './keepers/coverage.ts';
import { verbose } from './keepers/verbose.ts';
import type { Compactor } from './types.ts';

/** All that apply see the output, in this order, since one command line can run many tools. */
export const defaultCompactors: readonly Compactor[] = [
  // Families know one tool's output.
  ...testFamilies,
  ...buildFamilies,
  // Keepers only protect.
  verbose,
  coverage,
  // General cleaners work on what is still open.
  redraws,
  progress,
  repeats,
  longLines,
  headTail,
];
