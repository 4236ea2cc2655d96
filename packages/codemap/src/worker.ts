import { parentPort, workerData } from 'node:worker_threads';
import { useAssets } from './assets.ts';
import { type Job, runJobs } from './store/job.ts';

const { folder, maxBytes } = workerData as { folder: string; maxBytes: number };

useAssets(folder);
parentPort?.on('message', async (jobs: Job[]) =>
  parentPort?.postMessage(await runJobs(jobs, maxBytes)),
);
