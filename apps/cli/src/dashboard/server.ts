// The program that `ui` leaves running. It is told how to serve, and answers once it does.
import { join } from 'node:path';
import { serve } from '@tf/dashboard/server';
import type { Launch } from './launch.ts';

process.once('message', async (launch: Launch) => {
  const [assets, worker] = [join(__dirname, 'dashboard'), join(__dirname, 'dashboard-lane.cjs')];
  const problem = await serve({ ...launch, assets, worker }).catch((error: Error) => error.message);
  process.send?.({ problem }, () => problem && process.exit(1));
});
