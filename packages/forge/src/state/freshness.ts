import { type Plan, pathsOf, type Task } from '../plan/plan.ts';
import type { Checkout } from '../project/checkout.ts';
import { hashOf } from '../project/files.ts';
import type { Records } from './records.ts';

/** Decides what has to be built again. */
export class Freshness {
  constructor(
    private readonly plan: Plan,
    private readonly records: Records,
    private readonly checkout: Checkout,
  ) {}

  /** A hash of a task's definition, the files that it is shown, and its dependencies' results. */
  fingerprint(task: Task, known = new Map<string, string>()): string {
    const own = new Set(pathsOf(task.files));
    const shown = pathsOf([...this.plan.context, ...task.reads]).filter((path) => !own.has(path));
    for (const path of shown) known.set(path, known.get(path) ?? this.checkout.version(path));
    const versions = shown.map((path) => [path, known.get(path)]);
    return hashOf(
      JSON.stringify([task.definition, this.plan.context, versions, this.#results(task.deps)]),
    );
  }

  finalFingerprint(): string {
    const results = this.#results(this.plan.tasks.map(({ id }) => id));
    return hashOf(JSON.stringify([this.plan.final?.verify, results]));
  }

  /** Whether a task is done, from what it would be built from now, and its files are still there. */
  isCurrent(task: Task, known?: Map<string, string>): boolean {
    const record = this.records.task(task.id);
    return (
      record.state === 'done' &&
      record.fingerprint === this.fingerprint(task, known) &&
      task.files.every(({ path }) => this.checkout.has(path))
    );
  }

  /** The tasks that are not current, or are forced, and all that depend on those. */
  outdated(forced: ReadonlySet<string> = new Set()): Set<string> {
    const ids = new Set<string>();
    const versions = new Map<string, string>();
    for (const task of this.plan.tasks) {
      const follows = task.deps.some((dep) => ids.has(dep));
      if (follows || forced.has(task.id) || !this.isCurrent(task, versions)) ids.add(task.id);
    }
    return ids;
  }

  #results(ids: string[]): string[] {
    return ids
      .map((id) => this.records.task(id))
      .map((one) => (one.state === 'done' ? one.result : ''));
  }
}
