import { type Findings, suggestion } from './problems.ts';
import type { Outline } from './schema.ts';

/** Suggestions compare with every id, so a plan full of wrong ones gets them for the first few. */
const MAX_SUGGESTIONS = 50;

/** For each task, the indexes of those that it depends on. */
function edgesOf(tasks: Outline['tasks'], findings: Findings): number[][] {
  const indexes = new Map<string, number>();
  // Ids name files, and most disks ignore case.
  const folded = new Map<string, number>();
  for (const [n, { id }] of tasks.entries()) {
    const first = folded.get(id.toLowerCase());
    if (id && first !== undefined) {
      findings.problem(['tasks', n, 'id'], `"${id}" is a duplicate of the id of tasks[${first}].`);
    } else folded.set(id.toLowerCase(), n);
    if (!indexes.has(id)) indexes.set(id, n);
  }
  const ids = [...indexes.keys()];
  return tasks.map(({ deps }, n) =>
    deps.flatMap((dep, at) => {
      if (!dep) return [];
      if (!indexes.has(dep)) {
        const hint = findings.problems.length < MAX_SUGGESTIONS ? suggestion(dep, ids) : '';
        findings.problem(['tasks', n, 'deps', at], `unknown dependency "${dep}".${hint}`);
      }
      return indexes.get(dep) ?? [];
    }),
  );
}

export interface Graph {
  /** Task indexes, each after its dependencies and otherwise as written. */
  order: number[];
  /** Whether one task waits for another, directly or not. */
  waitsFor(task: number, other: number): boolean;
}

/** Walks depth first with a stack of its own, since a chain can be thousands of tasks long. */
export function checkGraph(tasks: Outline['tasks'], findings: Findings): Graph {
  const edges = edgesOf(tasks, findings);
  const order: number[] = [];
  const upstream = new Map<number, bigint>();
  const inCycle = new Set<number>();
  for (const start of tasks.keys()) {
    if (upstream.has(start)) continue;
    const trail = [{ task: start, next: 0 }];
    const depths = new Map([[start, 0]]);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const { task } = step;
      const deps = edges[task] ?? [];
      const dep = deps[step.next++];
      if (dep === undefined) {
        const bits = deps.map((one) => (upstream.get(one) ?? 0n) | (1n << BigInt(one)));
        upstream.set(
          task,
          bits.reduce((all, some) => all | some, 0n),
        );
        order.push(task);
        depths.delete(task);
        trail.pop();
      } else if (depths.has(dep)) {
        // Cycles that share their tasks are one problem.
        if (inCycle.has(task)) continue;
        const cycle = trail.slice(depths.get(dep)).map((one) => one.task);
        for (const member of cycle) inCycle.add(member);
        const names = [...cycle, dep].map((n) => tasks[n]?.id).join(' -> ');
        findings.problem(['tasks', task, 'deps'], `dependency cycle: ${names}.`);
      } else if (!upstream.has(dep)) {
        depths.set(dep, trail.length);
        trail.push({ task: dep, next: 0 });
      }
    }
  }
  const waitsFor = (task: number, other: number) =>
    (((upstream.get(task) ?? 0n) >> BigInt(other)) & 1n) === 1n;
  return { order, waitsFor };
}
