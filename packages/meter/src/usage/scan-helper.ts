// The program of a thread that shares a large scan.
import { parentPort, workerData } from 'node:worker_threads';
import { takeJobs } from './scan-pool.ts';

if (parentPort) {
  const results = [...takeJobs(workerData)];
  const buffers = results.flatMap((result) => ('numbers' in result ? result.numbers.buffer : []));
  parentPort.postMessage(results, buffers as ArrayBuffer[]);
}
