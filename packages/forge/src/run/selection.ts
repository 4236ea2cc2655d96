import type { Options } from '../options.ts';
import { taskNamed } from '../plan/load.ts';
import type { Plan, Task } from '../plan/plan.ts';
import type { Freshness } from '../state/freshness.ts';

export interface Selection {
  /** The tasks that may need a worker. One may yet prove up to date when its dependencies have run. */
  tasks: Task[];
  forced: ReadonlySet<string>;
  final: Plan['final'];
}

export function select(plan: Plan, freshness: Freshness, { only, force = [] }: Options): Selection {
  const forced = new Set(force.map((id) => taskNamed(plan, id).id));
  const outdated = freshness.outdated(forced);
  const tasks = plan.tasks.filter(({ id }) => outdated.has(id));
  if (!only) return { tasks, forced, final: plan.final };

  const chosen = new Set([...only.map((id) => taskNamed(plan, id).id), ...forced]);
  const lacking = new Set<string>();
  for (const { id, deps } of tasks.toReversed()) {
    if (!chosen.has(id) && !lacking.has(id)) continue;
    for (const dep of deps) if (outdated.has(dep) && !chosen.has(dep)) lacking.add(dep);
  }
  if (lacking.size > 0) {
    const all = tasks.map(({ id }) => id).filter((id) => chosen.has(id) || lacking.has(id));
    throw new Error(
      `Those tasks depend on ${[...lacking].join(', ')}, which must be built first. Use \`--only ${all}\`.`,
    );
  }
  return { tasks: tasks.filter(({ id }) => chosen.has(id)), forced, final: undefined };
}
