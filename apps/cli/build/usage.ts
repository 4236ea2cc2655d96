import type { Options } from 'tsup';
import { bundle } from '../../../tsup.bundle.ts';

export const usageParts = (runtime: string): Options[] => [
  bundle(
    { 'scan-helper': 'src/usage/scan-helper.ts', statusline: 'src/usage/statusline/main.ts' },
    runtime,
  ),
];
