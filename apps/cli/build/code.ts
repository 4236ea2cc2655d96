import { resolve } from 'node:path';
import type { Options } from 'tsup';
import { assetParts } from '../../../packages/codemap/build.ts';

export const codeParts = (runtime: string): Options[] =>
  assetParts(resolve('../../packages/codemap'), runtime);
