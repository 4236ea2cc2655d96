import type { Casting } from '../options.ts';
import { pathsOf } from '../plan/plan.ts';
import type { Workspace } from '../project/workspace.ts';
import { NO_TOKENS, totalTokens, type Usage } from '../usage.ts';
import { stopFrom } from '../workers/stops.ts';
import type { Assignment, Report } from '../workers/worker.ts';
import { clip } from './check.ts';
import type { Job } from './job.ts';
import type { Session } from './session.ts';

const ASK_TIMEOUT_MS = 60_000;
const MAX_ERROR = 1000;

export interface Order {
  job: Job;
  lane: number;
  casting: Casting;
  budgetUsd: number;
  draft: ReadonlyMap<string, Buffer>;
  failure: string | undefined;
  onUsage(usage: Usage): void;
}

export interface Shift {
  report: Report;
  usage: Usage;
  isTimedOut: boolean;
  copy: Workspace;
  /** All that the worker printed. */
  log: string;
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
  const copy = await copies.forWorker(lane);
  const brief = job.briefFor(failure);
  const text = await prompter.shared();
  const command = {
    program: worker.program,
    cwd: copy.folder,
    env: { ...session.env, TFORGE: 'off' },
  };
  const assignment: Assignment = {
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
    async ask(args) {
      const lines: string[] = [];
      const onLine = (line: string) => lines.push(line) < 0;
      return {
        ...(await processes.run({ ...command, args, onLine, timeoutMs: ASK_TIMEOUT_MS })),
        lines,
      };
    },
  };
  const { args, input, env, overlay = {} } = await worker.launch(assignment);
  copy.expire([...job.writable, ...pathsOf([...plan.context, ...brief.reads])]);
  copy.refresh([...draft, ...Object.entries(overlay)]);

  const report: Report = {
    model: casting.model,
    turns: 0,
    tokens: NO_TOKENS,
    reply: '',
    written: [],
    refused: [],
    hasEnded: false,
  };
  const listener = worker.listen(report, assignment);
  const lines: string[] = [];
  const updates: Promise<void>[] = [];
  const exit = await processes.run({
    ...command,
    args,
    input,
    env: { ...command.env, PWD: copy.folder, ...env },
    timeoutMs: job.timeoutMin * 60_000,
    onLine(line) {
      const { turns } = report;
      lines.push(line);
      const mustEnd = listener(line);
      if (report.turns !== turns && !report.hasEnded)
        updates.push(usageOf(report, session).then(order.onUsage));
      return mustEnd;
    },
  });
  await Promise.all(updates);
  worker.readErrors?.(report, exit.output);
  if (!report.stop && (!report.hasEnded || exit.code !== 0)) {
    const said =
      exit.output.trim() ||
      lines
        .filter((line) => !line.startsWith('{'))
        .join('\n')
        .trim();
    report.stop = stopFrom(
      clip(said, MAX_ERROR) || `It exited with ${exit.code ?? 'a signal'} and no result.`,
    );
  }
  const log = [...lines, exit.output].join('\n');
  return { report, usage: await usageOf(report, session), isTimedOut: exit.isTimedOut, copy, log };
}
