import { type Plan, pathsOf } from './plan/plan.ts';
import { Checkout } from './project/checkout.ts';
import { Freshness } from './state/freshness.ts';
import { type Attempt, type Outcome, readLedger } from './state/ledger.ts';
import { activePid } from './state/lock.ts';
import { FINAL, Records, type RunRecord, type TaskRecord } from './state/records.ts';
import { type Spend, spendOf } from './usage.ts';

/** `stale` was done, from something that has since changed. `blocked` depends on a task that failed. */
export type TaskState = TaskRecord['state'] | 'stale' | 'blocked';

export interface JobStatus {
  id: string;
  state: TaskState;
  verify?: string;
  /** Why it failed or is blocked, and the shortened output of its check. */
  reason?: string;
  detail?: string;
  /** Over all runs, oldest first. One that is still going has no outcome. */
  attempts: (Attempt & { outcome?: Outcome })[];
  spend: Spend;
}

export interface TaskStatus extends JobStatus {
  title?: string;
  deps: string[];
  files: string[];
}

export interface RunStatus extends RunRecord {
  /** Set while its process lives. */
  pid?: number;
  spend: Spend;
}

export interface PlanStatus {
  root: string;
  goal: string;
  /** The latest run, if there has been one. */
  run?: RunStatus;
  /** Each comes after all that it depends on. */
  tasks: TaskStatus[];
  final?: JobStatus;
  /** Over all runs. */
  spend: Spend;
}

/** The task graph with its state and spend. It only reads, so it is safe during a run. */
export function readStatus(plan: Plan): PlanStatus {
  const { root, goal } = plan;
  // A run ends its record before it frees its lock, so in this order a clean end never looks like a kill.
  const pid = activePid(root);
  const records = new Records(root);
  const run = records.run();
  const checkout = new Checkout(root);
  const freshness = new Freshness(plan, records, checkout);
  const outdated = freshness.outdated();
  const all: JobStatus['attempts'] = readLedger(root);
  const byTask = new Map<string, JobStatus['attempts']>();
  for (const entry of all) byTask.set(entry.task, [...(byTask.get(entry.task) ?? []), entry]);

  function statusOf(
    id: string,
    verify: string | undefined,
    isOutdated: boolean,
    fingerprint: () => string,
  ): JobStatus {
    const record = records.task(id);
    const attempts = byTask.get(id) ?? [];
    const live = 'attempt' in record ? record.attempt : undefined;
    if (live && !attempts.some((one) => one.id === live.id)) {
      const attempt = pid ? live : { ...live, outcome: 'interrupted' as const };
      attempts.push(attempt);
      all.push(attempt);
    }
    const job = (state: TaskState, more?: object) => ({
      id,
      state,
      verify,
      ...more,
      attempts,
      spend: spendOf(attempts),
    });
    if (record.state === 'done') return job(isOutdated ? 'stale' : 'done');
    if (record.state !== 'failed') return job(pid ? record.state : 'pending');
    const { reason, detail } = record;
    return record.fingerprint === fingerprint()
      ? job('failed', { reason, detail })
      : job('pending');
  }

  const causes = new Map<string, string>();
  const blocked = (job: JobStatus, cause: string | undefined): JobStatus =>
    cause ? { ...job, state: 'blocked', reason: `${cause} failed`, detail: undefined } : job;
  const tasks = plan.tasks.map((task): TaskStatus => {
    const { id, title, deps, verify } = task;
    const cause = deps.flatMap((dep) => causes.get(dep) ?? [])[0];
    const job = blocked(
      statusOf(id, verify, outdated.has(id), () => freshness.fingerprint(task)),
      cause,
    );
    if (job.state === 'failed' || cause) causes.set(id, cause ?? id);
    return { ...job, title, deps, files: pathsOf(task.files) };
  });

  const finalRecord = records.task(FINAL);
  const finalPrint = freshness.finalFingerprint();
  const isFinalOld =
    outdated.size > 0 || (finalRecord.state === 'done' && finalRecord.fingerprint !== finalPrint);
  const final =
    plan.final &&
    blocked(
      statusOf(FINAL, plan.final.verify, isFinalOld, () => finalPrint),
      [...causes.values()][0],
    );
  const leftover =
    checkout.onTrial.length > 0 ? `, with unchecked work in ${checkout.onTrial.join(', ')}` : '';
  const wasKilled = !pid && !run?.endedAt;
  return {
    root,
    goal,
    run: run && {
      ...run,
      ...(wasKilled && {
        state: 'interrupted',
        reason: `The run was killed${leftover}.`,
        resumesAt: undefined,
      }),
      pid: run.endedAt ? undefined : pid,
      spend: spendOf(all.filter((one) => one.run === run.id)),
    },
    tasks,
    final,
    spend: spendOf(all),
  };
}
