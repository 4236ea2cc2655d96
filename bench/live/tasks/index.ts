import type { LiveTask } from '../task.ts';
import { bigFile } from './big-file.ts';
import { cacheFeature } from './cache-feature.ts';
import { logHunt } from './log-hunt.ts';
import { newTool } from './new-tool.ts';
import { noisySuite } from './noisy-suite.ts';
import { wideRefactor } from './wide-refactor.ts';

export const TASKS: readonly LiveTask[] = [
  noisySuite,
  logHunt,
  wideRefactor,
  bigFile,
  cacheFeature,
  newTool,
];
