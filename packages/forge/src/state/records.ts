import { appendPrivate, writePrivate } from '@tf/store';
import * as z from 'zod';
import { readJson, readJsonLines } from './json.ts';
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

const line = z.object({ id: z.string(), record: taskRecord });

/**
 * A task's state is the last line about it in a journal. So a change costs the same in a plan of
 * any size, and is whole or absent: a line that a crash cut short is not read.
 */
export class Records {
  readonly #tasks: Map<string, TaskRecord>;
  readonly #journal: string;

  constructor(private readonly root: string) {
    this.#journal = forgePath(root, 'state', 'tasks.jsonl');
    this.#tasks = new Map(readJsonLines(line, this.#journal).map(({ id, record }) => [id, record]));
  }

  task(id: string): TaskRecord {
    return this.#tasks.get(id) ?? { state: 'pending' };
  }

  saveTask(id: string, record: TaskRecord): void {
    this.#tasks.set(id, record);
    appendPrivate(this.#journal, JSON.stringify({ id, record }));
  }

  /** Drops the lines that no longer count. */
  tidy(): void {
    writePrivate(
      this.#journal,
      [...this.#tasks].map(([id, record]) => `${JSON.stringify({ id, record })}\n`).join(''),
    );
  }

  run(): RunRecord | undefined {
    return readJson(runRecord, forgePath(this.root, 'state', 'run.json'));
  }

  saveRun(record: RunRecord): void {
    writePrivate(forgePath(this.root, 'state', 'run.json'), JSON.stringify(record));
  }
}
