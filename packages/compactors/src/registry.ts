import { buildFamilies } from './families/builds/index.ts';
import { cloudFamilies } from './families/cloud/index.ts';
import { dataFamilies } from './families/data/index.ts';
import { fileFamilies } from './families/files/index.ts';
import { ghFamilies } from './families/gh/index.ts';
import { gitFamilies } from './families/git/index.ts';
import { packageFamilies } from './families/packages/index.ts';
import { testFamilies } from './families/tests/index.ts';
import { headTail } from './general/head-tail.ts';
import { longLines } from './general/long-lines.ts';
import { progress } from './general/progress.ts';
import { redraws } from './general/redraws.ts';
import { repeats } from './general/repeats.ts';
import { coverage } from './keepers/coverage.ts';
import { hunks } from './keepers/hunks.ts';
import { verbose } from './keepers/verbose.ts';
import type { Compactor } from './types.ts';

/** All that apply see the output, in this order, since one command line can run many tools. */
export const defaultCompactors: readonly Compactor[] = [
  // Families know one tool's output.
  // Builds come before tests, which take back what a failing test printed.
  ...buildFamilies,
  ...testFamilies,
  ...packageFamilies,
  ...gitFamilies,
  ...ghFamilies,
  ...cloudFamilies,
  ...fileFamilies,
  ...dataFamilies,
  // Keepers only protect.
  verbose,
  coverage,
  hunks,
  // General cleaners work on what is still open.
  redraws,
  progress,
  repeats,
  longLines,
  headTail,
];
