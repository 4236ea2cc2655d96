import { type FileRef, type Plan, pathsOf, type Task } from '../plan/plan.ts';
import type { Settings } from '../plan/schema.ts';
import type { Checkout } from '../project/checkout.ts';
import type { Brief } from '../prompt.ts';
import { FINAL } from '../state/records.ts';
import { changesInlineTests, judges } from './protected.ts';

export interface Check {
  command: string;
  isIsolated: boolean;
}

const checksOf = (owners: Pick<Task, 'verify' | 'isIsolated'>[]): Check[] =>
  owners.flatMap(({ verify, isIsolated }) => (verify ? { command: verify, isIsolated } : []));

/** What a series of workers is set to do: a task, or the repair of the final check. */
export interface Job extends Settings {
  id: string;
  /** The files that it may write. All must exist when it is done. */
  writable: string[];
  briefFor(failure: string | undefined): Brief;
  checksFor(changed: string[]): Check[];
  /** Whether a change to a writable file is forbidden after all. */
  forbids?(before: Buffer | undefined, after: Buffer): boolean;
}

export const taskJob = (task: Task): Job => ({
  ...task,
  writable: [...new Set(pathsOf(task.files))],
  briefFor: () => task,
  checksFor: () => checksOf([task]),
});

const REPAIR =
  'Each part of this project passed its own check, but the final check fails. Make the smallest correct change to the code. The tests and their settings are right, and you cannot change them.';

const whole = (path: string): FileRef => ({ kind: 'file', path });

export function repairJob(
  plan: Plan,
  final: NonNullable<Plan['final']>,
  checkout: Checkout,
  mayWrite: (path: string) => boolean,
): Job {
  const tests = judges(plan, (path) => String(checkout.read(path) ?? ''));
  const owned = [...new Set(plan.tasks.flatMap(({ files }) => pathsOf(files)))];
  const writable = owned.filter((path) => !tests.has(path) && mayWrite(path));
  return {
    ...final,
    id: FINAL,
    writable,
    forbids: changesInlineTests,

    briefFor(failure = '') {
      const isNamed = (path: string) => failure.replaceAll('\\', '/').includes(path);
      const named = new Set(owned.filter(isNamed));
      // A failing test points at the code of the task that was built against it.
      const suspects = plan.tasks
        .filter(({ files, reads }) =>
          pathsOf([...files, ...reads]).some((path) => tests.has(path) && named.has(path)),
        )
        .flatMap(({ files }) => pathsOf(files));
      const likely = new Set([...named, ...suspects]);
      const isShown = (path: string) => likely.size === 0 || likely.has(path);
      return {
        id: FINAL,
        spec: REPAIR,
        verify: final.verify,
        inlineMaxChars: final.inlineMaxChars,
        files: writable.filter(isShown).map(whole),
        spare: writable.filter((path) => !isShown(path)).map(whole),
        reads: [...named].filter((path) => tests.has(path)).map(whole),
      };
    },

    // A repair must not break what the tasks' own checks had shown.
    checksFor(changed) {
      const touched = plan.tasks.filter(({ files }) =>
        files.some(({ path }) => changed.includes(path)),
      );
      return checksOf([final, ...touched]);
    },
  };
}
