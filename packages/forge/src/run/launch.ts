import type { Casting } from '../options.ts';
import { pathsOf } from '../plan/plan.ts';
import type { Workspace } from '../project/workspace.ts';
import { totalTokens, type Usage } from '../usage.ts';
import { drive, type Ending } from '../workers/drive.ts';
import type { Assignment, Report } from '../workers/worker.ts';
import type { Job } from './job.ts';
import type { Session } from './session.ts';

export interface Order {
  job: Job;
  lane: number;
  casting: Casting;
  budgetUsd: number;
  draft: ReadonlyMap<string, Buffer>;
  failure: string | undefined;
  onUsage(usage: Usage): void;
}

export interface Shift extends Ending {
  usage: Usage;
  copy: Workspace;
}

async function usageOf(
  { model, sessionId, turns, tokens, cost }: Report,
  session: Session,
): Promise<Usage> {
  // A worker that was cut off before it gave its usage did not work for free.
  const unreported = turns > 0 ? undefined : 0;
  const priced = () =>
    totalTokens(tokens) > 0 ? session.options.priceOf?.(tokens, model) : unreported;
  return { model, sessionId, turns, tokens, cost: cost ?? (await priced()) };
}

/** Runs one worker to its end, in its lane's copy of the project. */
export async function launch(session: Session, order: Order): Promise<Shift> {
  const { plan, copies, prompter, processes } = session;
  const { job, lane, casting, budgetUsd, draft, failure } = order;
  const worker = session.workers[casting.agent];
  const copy = copies.forWorker(lane);
  const brief = job.briefFor(failure);
  const text = await prompter.shared();
  const assignment: Omit<Assignment, 'ask'> = {
    ...casting,
    folder: copy.folder,
    root: plan.root,
    env: session.env,
    shared: { text, file: copies.scratch(lane, 'shared.md', text) },
    prompt: await prompter.task(brief, { canRead: worker.canRead, draft, failure }),
    files: job.writable,
    maxTurns: job.maxTurns,
    budgetUsd,
    scratch: (name, content) => copies.scratch(lane, name, content),
  };
  const updates: Promise<void>[] = [];
  const ending = await drive(worker, processes, assignment, {
    timeoutMs: job.timeoutMin * 60_000,
    prepare(overlay) {
      copy.expire([...job.writable, ...pathsOf([...plan.context, ...brief.reads])]);
      copy.refresh([...draft, ...overlay]);
    },
    onTurn: (report) => updates.push(usageOf(report, session).then(order.onUsage)),
  });
  await Promise.all(updates);
  return { ...ending, usage: await usageOf(ending.report, session), copy };
}
