import { withoutInlining } from '@tf/store';
import { type ScanJob, type ScanResult, scanFile } from './scan-file.ts';

export interface SharedWork {
  jobs: ScanJob[];
  /** Its one element is the index of the next job that no thread has taken. */
  next: Int32Array;
}

/** A thread takes about as long to start as this many bytes take to scan. */
const BYTES_PER_THREAD = 64 * 1024 * 1024;
const MAX_HELPERS = 3;

export function* takeJobs({ jobs, next }: SharedWork): Generator<ScanResult> {
  for (let job = jobs[Atomics.add(next, 0, 1)]; job; job = jobs[Atomics.add(next, 0, 1)])
    yield scanFile(job);
}

const unread = ({ size, known }: ScanJob): number => size - (known?.bookmark.offset ?? 0);

async function startHelpers(program: string | URL, work: SharedWork, bytes: number) {
  const [{ Worker }, { availableParallelism }] = await Promise.all([
    import('node:worker_threads'),
    import('node:os'),
  ]);
  const useful = Math.min(Math.floor(bytes / BYTES_PER_THREAD), work.jobs.length - 1);
  const length = Math.min(useful, availableParallelism() - 1, MAX_HELPERS);
  return Array.from({ length }, () => new Worker(program, { workerData: work }));
}

/** Scans files on this thread and, where there is much to read, on some that run `helper`. */
export async function scanAll(
  jobs: readonly ScanJob[],
  helper: string | URL | undefined,
  onResult: (result: ScanResult) => void,
  whileHelpersStart?: () => Promise<unknown>,
): Promise<void> {
  const sorted = jobs.toSorted((a, b) => unread(b) - unread(a));
  const work = { jobs: sorted, next: new Int32Array(new SharedArrayBuffer(4)) };
  const bytes = jobs.reduce((sum, job) => sum + unread(job), 0);
  const helpers = helper && bytes > BYTES_PER_THREAD ? await startHelpers(helper, work, bytes) : [];
  const left = new Map(jobs.map((job) => [job.path, job]));
  const accept = (result: ScanResult) => left.delete(result.path) && onResult(result);

  const batches: ScanResult[][] = [];
  const ends = helpers.map(
    (worker) =>
      new Promise((resolve) => {
        worker.on('message', (batch) => resolve(batches.push(batch))).on('error', resolve);
      }),
  );
  if (helpers.length > 0) await whileHelpersStart?.();
  const scanHere = async () => {
    for (const result of takeJobs(work)) accept(result);
    if (left.size > 0) await Promise.all(ends);
  };
  await (bytes > BYTES_PER_THREAD ? withoutInlining(scanHere) : scanHere());
  for (const worker of helpers) worker.unref();
  for (const result of batches.flat()) accept(result);
  // Whatever a failed helper had taken is still to do.
  for (const job of [...left.values()]) accept(scanFile(job));
}
