import type { Task } from '../plan/plan.ts';

/**
 * Works on each task once those before it have succeeded, at most `lanes` at a time. A task that
 * depends on a failed one is never started. Dependencies outside `tasks` count as met.
 */
export async function schedule<T extends Pick<Task, 'id' | 'deps'>>(
  tasks: readonly T[],
  lanes: number,
  work: (task: T, lane: number) => Promise<boolean>,
): Promise<void> {
  const dependents = new Map(tasks.map(({ id }) => [id, [] as T[]]));
  const unmet = new Map<T, number>();
  for (const task of tasks) {
    const waits = task.deps.flatMap((dep) => dependents.get(dep)?.push(task) ?? []);
    unmet.set(task, waits.length);
  }
  const ready = tasks.filter((task) => unmet.get(task) === 0);
  // The lowest free lane is taken first, so that no more copies of the project are made than needed.
  const running = new Map<number, Promise<void>>();

  async function start(task: T, lane: number): Promise<void> {
    const hasPassed = await work(task, lane);
    running.delete(lane);
    for (const next of hasPassed ? (dependents.get(task.id) ?? []) : []) {
      unmet.set(next, (unmet.get(next) ?? 0) - 1);
      if (unmet.get(next) === 0) ready.push(next);
    }
  }

  while (ready.length > 0 || running.size > 0) {
    for (let lane = 0; lane < lanes && ready.length > 0; lane++) {
      const task = running.has(lane) ? undefined : ready.shift();
      if (task) running.set(lane, start(task, lane));
    }
    await Promise.race(running.values());
  }
}
