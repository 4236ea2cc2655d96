import { resolve } from 'node:path';
import type { Options } from 'tsup';
import { assetParts } from '../../../packages/codemap/build.ts';
import { bundle } from '../../../tsup.bundle.ts';

export const codeParts = (runtime: string): Options[] => [
  ...assetParts(resolve('../../packages/codemap'), runtime),
  {
    ...bundle(
      {
        outline: '../../packages/codemap/src/outline.ts',
      },
      runtime,
    ),
    shims: true,
  },
];
