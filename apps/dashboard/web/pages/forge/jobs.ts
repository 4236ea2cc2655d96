import type { OutputOf } from '../../api/request.ts';
import type { Tone } from '../../parts/layout.tsx';

export type Status = NonNullable<OutputOf<'forge'>['status']>;
export type Job = Status['tasks'][number];

export const TONES: Record<Job['state'], Tone> = {
  pending: 'plain',
  working: 'busy',
  checking: 'busy',
  done: 'good',
  stale: 'warn',
  blocked: 'warn',
  failed: 'bad',
};

/** The tasks, and after them the final check, which waits for all that nothing else waits for. */
export function jobsOf({ tasks, final }: Status): Job[] {
  const awaited = new Set(tasks.flatMap(({ deps }) => deps));
  const deps = tasks.map(({ id }) => id).filter((id) => !awaited.has(id));
  return final ? [...tasks, { ...final, title: 'Final check', deps, files: [] }] : tasks;
}

export interface Slot {
  job: Job;
  column: number;
  row: number;
}

/** A job stands right of all that it needs, and near their rows so that few lines cross. */
export function layOut(jobs: readonly Job[]): Map<string, Slot> {
  const slots = new Map<string, Slot>();
  const columns: Slot[][] = [];
  const before = ({ deps }: Job) => deps.flatMap((id) => slots.get(id) ?? []);
  for (const job of jobs) {
    const column = before(job).reduce((most, slot) => Math.max(most, slot.column + 1), 0);
    const slot = { job, column, row: 0 };
    slots.set(job.id, slot);
    columns[column] ??= [];
    columns[column].push(slot);
  }
  const tallest = columns.reduce((most, { length }) => Math.max(most, length), 0);
  const pull = ({ job }: Slot) =>
    before(job).reduce((sum, { row }, _, all) => sum + row / all.length, 0);
  for (const column of columns)
    for (const [index, slot] of column.toSorted((a, b) => pull(a) - pull(b)).entries())
      slot.row = index + (tallest - column.length) / 2;
  return slots;
}
