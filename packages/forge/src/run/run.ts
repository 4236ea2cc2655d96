import { redact } from '@tf/store/redact';
import { agentFor } from '../options.ts';
import type { Plan, Task } from '../plan/plan.ts';
import { Checkout, editedOnTrial } from '../project/checkout.ts';
import { hashOf } from '../project/files.ts';
import { Freshness } from '../state/freshness.ts';
import { ignoreRunFiles } from '../state/layout.ts';
import { addToLedger, readLedger } from '../state/ledger.ts';
import { takeLock } from '../state/lock.ts';
import { FINAL, Records } from '../state/records.ts';
import { type PlanStatus, readStatus } from '../status.ts';
import { defaultWorkers, requireAgent } from '../workers/index.ts';
import { Attempts } from './attempts.ts';
import { checkAndKeep, type Verdict } from './check.ts';
import { repairJob, taskJob } from './job.ts';
import { schedule } from './schedule.ts';
import { type Selection, select } from './selection.ts';
import { type RunOptions, Session } from './session.ts';

const DEFAULT_JOBS = 2;

/** Clears up after a run that was killed: enters its last attempts in the ledger. */
function recover(session: Session): void {
  const { plan, records } = session;
  records.tidy();
  let entered: Set<string> | undefined;
  for (const id of [...plan.tasks.map((task) => task.id), FINAL]) {
    const record = records.task(id);
    if (record.state !== 'working' && record.state !== 'checking') continue;
    entered ??= new Set(readLedger(plan.root).map((entry) => entry.id));
    if (record.attempt && !entered.has(record.attempt.id)) {
      addToLedger(plan.root, { ...record.attempt, outcome: 'interrupted' }, session.usageFile);
    }
    records.saveTask(id, { state: 'pending' });
  }
}

/** Records how a job ended. It stays pending if the run stopped first. */
function conclude(
  session: Session,
  id: string,
  verdict: Verdict | undefined,
  fingerprint: string,
  wrote: string[] = [],
): boolean {
  if (!verdict || verdict.outcome === 'interrupted') return false;
  const { outcome, reason = outcome, detail } = verdict;
  const state = outcome === 'passed' ? 'done' : 'failed';
  const result = hashOf(
    [fingerprint, ...wrote.map((path) => hashOf(session.checkout.read(path)))].join(),
  );
  session.records.saveTask(
    id,
    state === 'done'
      ? { state, fingerprint, result }
      : { state, fingerprint, reason: redact(reason), detail: detail && redact(detail) },
  );
  session.emit({ type: 'task', task: id, state });
  return state === 'done';
}

const isBarred = ({ options: { isDenied } }: Session, path: string): boolean =>
  Boolean(isDenied?.(path, 'edit') || isDenied?.(path, 'read'));

async function build(
  session: Session,
  task: Task,
  lane: number,
  fingerprint: string,
): Promise<boolean> {
  const job = taskJob(task);
  const barred = job.writable.filter((path) => isBarred(session, path));
  const wasBuilt = session.records.task(task.id).state === 'done';
  const verdict: Verdict | undefined =
    barred.length > 0
      ? {
          outcome: 'refused-write',
          reason: `your permission rules forbid an unattended agent to write ${barred.join(', ')}`,
        }
      : await new Attempts(session, job, lane, { wasBuilt }).run();
  return conclude(session, task.id, verdict, fingerprint, job.writable);
}

async function integrate(
  session: Session,
  final: NonNullable<Plan['final']>,
  fingerprint: string,
): Promise<boolean> {
  const job = repairJob(session.plan, final, session.checkout, (path) => !isBarred(session, path));
  session.records.saveTask(FINAL, { state: 'checking' });
  session.emit({ type: 'checking', task: FINAL });
  const failure = await checkAndKeep(session, job, 0, { base: new Map(), draft: new Map() });
  session.records.saveTask(FINAL, { state: 'pending' });
  const isRepairable = failure.outcome === 'check-failed' && job.writable.length > 0;
  if (isRepairable) session.notice(`The final check failed: ${failure.reason}.`);
  const verdict = isRepairable ? await new Attempts(session, job, 0, { failure }).run() : failure;
  return conclude(session, FINAL, verdict && { detail: failure.detail, ...verdict }, fingerprint);
}

/** Whether all that was selected passed. */
async function drive(
  session: Session,
  freshness: Freshness,
  { tasks, forced, final }: Selection,
): Promise<boolean> {
  const errors: unknown[] = [];
  let passed = 0;

  async function work(task: Task, lane: number): Promise<boolean> {
    if (session.stopping.aborted) return false;
    if (forced.has(task.id) || !freshness.isCurrent(task)) {
      if (!(await build(session, task, lane, freshness.fingerprint(task)))) return false;
    } else session.emit({ type: 'task', task: task.id, state: 'up-to-date' });
    passed++;
    return true;
  }

  // The other lanes must end, and undo their trials, before an error is let out.
  await schedule(tasks, session.options.jobs ?? DEFAULT_JOBS, (task, lane) =>
    work(task, lane).catch((error: Error) => {
      errors.push(error);
      session.kill('failed', error.message);
      return false;
    }),
  );
  if (errors.length > 0) throw errors[0];
  if (passed < tasks.length) return false;
  return !final || integrate(session, final, freshness.finalFingerprint());
}

async function runLocked(plan: Plan, options: RunOptions): Promise<void> {
  const { signal, workers = defaultWorkers(), env = process.env } = options;
  const records = new Records(plan.root);
  const checkout = new Checkout(plan.root);
  // A killed run's unchecked files come out first, whether or not this one can start.
  for (const path of checkout.undo())
    options.onEvent?.({ type: 'notice', message: editedOnTrial(path) });
  const freshness = new Freshness(plan, records, checkout);
  const selection = select(plan, freshness, options);
  const staffed = [...selection.tasks, ...(selection.final ? [selection.final] : [])];
  for (const agent of new Set(staffed.map((one) => agentFor(one, options))))
    requireAgent(agent, workers, env);

  const session = new Session(plan, options, workers, records, checkout);
  const interrupt = () => session.kill('interrupted', 'The run was interrupted.');
  signal?.addEventListener('abort', interrupt);
  if (signal?.aborted) interrupt();
  let isDone = false;
  try {
    recover(session);
    const upToDate = plan.tasks.length - freshness.outdated(selection.forced).size;
    session.emit({ type: 'start', tasks: selection.tasks.map(({ id }) => id), upToDate });
    isDone = await drive(session, freshness, selection);
  } catch (error) {
    session.kill('failed', (error as Error).message);
    throw error;
  } finally {
    signal?.removeEventListener('abort', interrupt);
    await session.processes.close();
    const ending = isDone ? { state: 'done' } : (session.stopping.reason ?? { state: 'failed' });
    session.update({
      reason: undefined,
      resumesAt: undefined,
      ...ending,
      endedAt: new Date().toISOString(),
    });
    session.copies.remove();
  }
}

/** Builds all that is out of date, then runs the final check. The status says how it went. */
export async function runPlan(plan: Plan, options: RunOptions = {}): Promise<PlanStatus> {
  const release = takeLock(plan.root);
  try {
    ignoreRunFiles(plan.root);
    await runLocked(plan, options);
  } finally {
    release();
  }
  return readStatus(plan);
}
