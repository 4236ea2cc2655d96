import { resolve } from 'node:path';
import type { Options } from 'tsup';
import { bundle } from '../../../tsup.bundle.ts';
import { webApp } from '../../dashboard/build.ts';

/** Programs of their own, so that no other command loads any of it. */
export const dashboardParts = (runtime: string): Options[] => [
  webApp(resolve('../dashboard'), runtime),
  {
    ...bundle(
      { 'dashboard-server': 'src/dashboard/server.ts', 'dashboard-lane': 'src/dashboard/lane.ts' },
      runtime,
    ),
    shims: true,
  },
];
