import { writePrivate } from '@tf/store';
import * as z from 'zod';
import { readJson } from './json.ts';
import { forgePath } from './layout.ts';
import { attemptSchema } from './ledger.ts';

/** The name under which the final check and its repairs are recorded. No task can have it. */
export const FINAL = '_final';

const taskRecord = z.discriminatedUnion('state', [
  z.object({ state: z.literal('pending') }),
  z.object({ state: z.enum(['working', 'checking']), attempt: attemptSchema.optional() }),
  z.object({
    state: z.literal('failed'),
    fingerprint: z.string(),
    reason: z.string(),
    detail: z.string().optional(),
  }),
  z.object({
    state: z.literal('done'),
    /** A hash of all that it was built from. */
    fingerprint: z.string(),
    /** A hash of that and of what it wrote, which its dependents are built from. */
    result: z.string(),
  }),
]);

const runRecord = z.object({
  id: z.string(),
  state: z.enum([
    'running',
    'paused',
    'done',
    'failed',
    'over-budget',
    'logged-out',
    'interrupted',
  ]),
  startedAt: z.string(),
  endedAt: z.string().optional(),
  /** When a pause ends. */
  resumesAt: z.string().optional(),
  reason: z.string().optional(),
  budgetUsd: z.number().optional(),
});

export type TaskRecord = z.output<typeof taskRecord>;
export type RunRecord = z.output<typeof runRecord>;

/** One small file for each task, so that a change is atomic and costs the same in a plan of any size. */
export class Records {
  readonly #tasks = new Map<string, TaskRecord>();

  constructor(private readonly root: string) {}

  task(id: string): TaskRecord {
    const record = this.#tasks.get(id) ??
      readJson(taskRecord, this.#file(id)) ?? { state: 'pending' };
    this.#tasks.set(id, record);
    return record;
  }

  saveTask(id: string, record: TaskRecord): void {
    this.#tasks.set(id, record);
    writePrivate(this.#file(id), JSON.stringify(record));
  }

  run(): RunRecord | undefined {
    return readJson(runRecord, forgePath(this.root, 'state', 'run.json'));
  }

  saveRun(record: RunRecord): void {
    writePrivate(forgePath(this.root, 'state', 'run.json'), JSON.stringify(record));
  }

  #file(id: string): string {
    return forgePath(this.root, 'state', 'tasks', `task-${id}.json`);
  }
}
