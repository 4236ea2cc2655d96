import { on } from 'node:events';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { withoutInlining } from '@tf/store';
import { assets } from '../assets.ts';
import { byText } from '../collections.ts';
import { languageName } from '../languages/index.ts';
import { type Job, type Outcome, runJobs } from './job.ts';

const BATCH_BYTES = 96 * 1024;
/** What reading and storing a file costs, as bytes of parsing. */
const FILE_COST = 400;
/** A thread takes as long to warm up as this takes to parse. */
const BYTES_PER_THREAD = 2 ** 20;
/** Beyond this the one thread that writes falls behind, and each costs 60 MB. */
const MAX_THREADS = 8;
/** So that a worker has something to do while this thread parses or writes. */
const BATCHES_IN_FLIGHT = 4;

export interface Work {
  maxBytes: number;
  signal: AbortSignal;
  onOutcomes(outcomes: Outcome[]): void;
}

/** Each language's files stay together, so that a thread loads few grammars. */
function batchesOf(jobs: readonly Job[]): Job[][] {
  const keyed = jobs.map((job) => ({ job, language: languageName(job.file) }));
  const batches: Job[][] = [];
  let bytes = BATCH_BYTES;
  for (const { job } of keyed.sort((a, b) => byText(a.language, b.language))) {
    if (bytes >= BATCH_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push(job);
    bytes += job.bytes + FILE_COST;
  }
  return batches;
}

async function runWorker(
  file: string,
  batches: Job[][],
  { maxBytes, signal, onOutcomes }: Work,
): Promise<void> {
  const worker = new Worker(file, {
    workerData: { folder: dirname(file), maxBytes },
    execArgv: [],
  });
  const replies = on(worker, 'message', { signal });
  try {
    for (let inFlight = 0; ; inFlight--) {
      // Near the end, a queue would leave the other threads idle.
      for (; inFlight < Math.min(batches.length, BATCHES_IN_FLIGHT); inFlight++)
        worker.postMessage(batches.pop());
      if (inFlight === 0) return;
      const { value } = await replies.next();
      signal.throwIfAborted();
      onOutcomes(value[0]);
    }
  } finally {
    void worker.terminate();
  }
}

async function runHere(batches: Job[][], { maxBytes, signal, onOutcomes }: Work): Promise<void> {
  for (let batch = batches.shift(); batch; batch = batches.shift()) {
    const outcomes = await runJobs(batch, maxBytes);
    signal.throwIfAborted();
    onOutcomes(outcomes);
    await setImmediate();
  }
}

/** Parses on this thread, and on as many more as the work repays. */
export async function runAll(jobs: readonly Job[], work: Work): Promise<void> {
  const batches = batchesOf(jobs);
  const bytes = jobs.reduce((sum, job) => sum + Math.min(job.bytes, work.maxBytes), 0);
  const threads = Math.min(
    availableParallelism(),
    MAX_THREADS,
    Math.floor(bytes / BYTES_PER_THREAD),
  );
  const { worker } = assets();
  const failure = new AbortController();
  const shared = { ...work, signal: AbortSignal.any([work.signal, failure.signal]) };
  const workers = worker
    ? Array.from({ length: threads - 1 }, () => runWorker(worker, batches, shared))
    : [];
  try {
    await withoutInlining(() => Promise.all([...workers, runHere(batches, shared)]));
  } finally {
    failure.abort();
  }
}
