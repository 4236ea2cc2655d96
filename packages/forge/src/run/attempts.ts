import { randomUUID } from 'node:crypto';
import { writePrivate } from '@tf/store';
import { cast } from '../options.ts';
import { isSame } from '../project/files.ts';
import { GAVE_UP } from '../prompt.ts';
import { forgePath } from '../state/layout.ts';
import { type Attempt, addToLedger, type Outcome } from '../state/ledger.ts';
import { NO_TOKENS } from '../usage.ts';
import type { Stop, Worker } from '../workers/worker.ts';
import type { Allowance } from './budget.ts';
import { checkAndKeep, type Verdict } from './check.ts';
import { inspect } from './inspect.ts';
import type { Job } from './job.ts';
import { launch, type Shift } from './launch.ts';
import type { Session } from './session.ts';

/** Outcomes that say nothing about the task, and so use up no retry. */
const NOT_ITS_FAULT: readonly Outcome[] = [
  'rate-limited',
  'unavailable',
  'logged-out',
  'interrupted',
];

const failureText = ({ reason, detail }: Verdict): string =>
  [reason, detail].filter(Boolean).join('\n');

/** The attempts at one job. Each worker starts from the files that the one before it left. */
export class Attempts {
  #base = new Map<string, Buffer | undefined>();
  #draft = new Map<string, Buffer>();
  #hasWritten: boolean;
  /** The last failed check, which stays worth showing when a later attempt never reaches its own. */
  #checked: Verdict | undefined;
  #last: Verdict | undefined;

  constructor(
    private readonly session: Session,
    private readonly job: Job,
    private readonly lane: number,
    known: { wasBuilt?: boolean; failure?: Verdict },
  ) {
    this.#hasWritten = known.wasBuilt ?? false;
    this.#checked = known.failure;
  }

  /** The last verdict, or undefined if the run stopped first. */
  async run(): Promise<Verdict | undefined> {
    const { session, job } = this;
    for (let number = 1; ; ) {
      const allowance = await this.#clearance();
      if (!allowance) return undefined;
      const verdict = await this.#attempt(number, allowance).finally(() => allowance.settle(0));
      if (verdict.outcome === 'passed') return verdict;
      if (NOT_ITS_FAULT.includes(verdict.outcome)) continue;
      if (verdict.outcome === 'over-budget' && allowance.amount < job.budgetUsd)
        return this.#outOfMoney();
      if (verdict.outcome === 'check-failed') this.#checked = verdict;
      this.#last = verdict;
      if (!verdict.isFinal && number++ <= job.retries) continue;
      for (const [path, content] of this.#draft) {
        writePrivate(forgePath(session.plan.root, 'logs', job.id, `${path}.rejected`), content);
      }
      return verdict;
    }
  }

  #outOfMoney(): undefined {
    this.session.stop(
      'over-budget',
      `The run's budget of $${this.session.record.budgetUsd} is spent.`,
    );
  }

  /** Waits for a pause to end and for money to be free. */
  async #clearance(): Promise<Allowance | undefined> {
    const { session } = this;
    await session.pause.over(session.stopping);
    const allowance = await session.budget.reserve(this.job.budgetUsd);
    if (!allowance) return this.#outOfMoney();
    await session.pause.over(session.stopping);
    if (session.stopping.aborted) return void allowance.settle(0);
    if (session.record.state === 'paused')
      session.update({ state: 'running', resumesAt: undefined, reason: undefined });
    return allowance;
  }

  async #attempt(number: number, allowance: Allowance): Promise<Verdict> {
    const { session, job, lane } = this;
    const casting = cast(job, number, session.workers, session.options);
    const startedAt = Date.now();
    let attempt: Attempt = {
      id: randomUUID(),
      at: new Date(startedAt).toISOString(),
      run: session.record.id,
      task: job.id,
      attempt: number,
      agent: casting.agent,
      model: casting.model,
      turns: 0,
      tokens: NO_TOKENS,
    };
    const onUsage = (usage?: Partial<Attempt>) => {
      attempt = { ...attempt, ...usage };
      session.records.saveTask(job.id, { state: 'working', attempt });
      session.emit({ type: 'working', attempt });
    };
    onUsage();
    this.#rebase();
    const faults = new Set([this.#checked, this.#last].flatMap((one) => one ?? []));
    const failure = [...faults].map(failureText).join('\n\n') || undefined;
    const shift = await launch(session, {
      job,
      lane,
      casting,
      budgetUsd: allowance.amount,
      draft: this.#draft,
      failure,
      onUsage,
    });
    attempt = { ...attempt, ...shift.usage };
    allowance.settle(attempt.cost);
    if (attempt.cost === undefined && session.record.budgetUsd) {
      session.notice(
        `The cost of an attempt on ${attempt.model} is not known, so its whole allowance counts against the budget.`,
      );
    }

    let verdict: Verdict = { outcome: 'interrupted' };
    try {
      verdict = await this.#judge(shift, attempt, session.workers[casting.agent]);
      return verdict;
    } finally {
      const entry = { ...attempt, outcome: verdict.outcome };
      addToLedger(session.plan.root, entry, session.usageFile);
      if (verdict.outcome !== 'passed') {
        session.records.saveTask(job.id, { state: 'pending' });
        writePrivate(forgePath(session.plan.root, 'logs', `${job.id}.worker.log`), shift.log);
      }
      session.emit({ type: 'attempt', entry, reason: verdict.reason });
    }
  }

  /** Takes up the project's files as they are now. Where someone has edited one, their version wins. */
  #rebase(): void {
    for (const path of this.job.writable) {
      const content = this.session.checkout.read(path);
      if (!isSame(content, this.#base.get(path))) this.#draft.delete(path);
      this.#base.set(path, content);
    }
  }

  async #judge(shift: Shift, attempt: Attempt, worker: Worker): Promise<Verdict> {
    const { session, job } = this;
    if (session.isKilled) return { outcome: 'interrupted' };
    const { draft, hasWritten, fault } = inspect(job, shift, {
      base: this.#base,
      draft: this.#draft,
    });
    this.#draft = draft;
    this.#hasWritten ||= hasWritten;
    const { stop, reply } = shift.report;
    const startedAt = Date.parse(attempt.at);
    if (stop && NOT_ITS_FAULT.includes(stop.kind)) return this.#holdBack(stop, worker, startedAt);
    if (shift.isTimedOut)
      return { outcome: 'timeout', reason: `the worker timed out after ${job.timeoutMin} min` };
    session.pause.clear(startedAt);
    if (fault && fault.outcome !== 'incomplete') return fault;

    const [, why] = GAVE_UP.exec(reply) ?? [];
    const stopped: Verdict | undefined =
      why === undefined
        ? stop && { outcome: stop.kind, reason: `${worker.program} stopped: ${stop.message}` }
        : { outcome: 'gave-up', reason: `the worker gave up: ${why}`, isFinal: true };
    const hasCheck = job.checksFor([]).length > 0;
    // A worker that was cut short may still have finished, but only a check can show that.
    if (stopped && (fault || !hasCheck || !hasWritten || stop?.kind === 'worker-error'))
      return stopped;
    if (fault) return fault;
    if (!hasCheck && !this.#hasWritten)
      return { outcome: 'incomplete', reason: 'the worker wrote nothing' };

    session.records.saveTask(job.id, { state: 'checking', attempt });
    session.emit({ type: 'checking', task: job.id });
    const verdict = await checkAndKeep(session, job, this.lane, { base: this.#base, draft });
    return stopped?.isFinal && verdict.outcome === 'check-failed'
      ? { ...verdict, ...stopped }
      : verdict;
  }

  /** Pauses or stops the whole run, since any other worker would meet the same trouble. */
  #holdBack(
    { kind, message, resetsAt }: Stop,
    { program, login }: Worker,
    startedAt: number,
  ): Verdict {
    const { session } = this;
    const verdict = { outcome: kind, reason: message };
    if (kind === 'logged-out') {
      session.stop(
        kind,
        `\`${program}\` is not logged in, or its account was refused: ${message}\nLog in with \`${login}\`.`,
      );
      return verdict;
    }
    const reason = `\`${program}\` ${kind === 'rate-limited' ? 'is at a rate or usage limit' : 'cannot reach its model'}: ${message}`;
    const until = session.pause.hit(startedAt, resetsAt);
    if (until === undefined)
      session.stop('paused', reason, resetsAt ? new Date(resetsAt).toISOString() : undefined);
    else if (!session.stopping.aborted) {
      session.update({ state: 'paused', resumesAt: new Date(until).toISOString(), reason });
      session.emit({ type: 'pause', until: new Date(until), reason });
    }
    return verdict;
  }
}
