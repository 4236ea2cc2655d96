import { sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { writePrivate } from '@tf/store';
import { bothEnds } from '../ends.ts';
import { editedOnTrial } from '../project/checkout.ts';
import { isSame } from '../project/files.ts';
import { forgePath } from '../state/layout.ts';
import type { Outcome } from '../state/ledger.ts';
import type { Job } from './job.ts';
import type { Session } from './session.ts';

/** How an attempt ended. `reason` is one line, and `detail` is what the next worker is shown besides. */
export interface Verdict {
  outcome: Outcome;
  reason?: string;
  detail?: string;
  /** No other worker could do better. */
  isFinal?: boolean;
}

const PASSED: Verdict = { outcome: 'passed' };
const MAX_DETAIL = 12_000;

async function runChecks(
  session: Session,
  job: Job,
  commands: string[],
  cwd: string,
): Promise<Verdict> {
  const timeoutMs = job.verifyTimeoutMin * 60_000;
  const env = { ...session.env, NO_COLOR: '1' };
  for (const command of commands) {
    const exit = await session.processes.run({ program: command, cwd, env, timeoutMs });
    if (session.isKilled) return { outcome: 'interrupted' };
    if (exit.code === 0) continue;
    writePrivate(forgePath(session.plan.root, 'logs', `${job.id}.check.log`), exit.output);
    // The worker is in another folder, so paths must be relative to mean the same there.
    const output = stripVTControlCharacters(exit.output).replaceAll(cwd + sep, '');
    const short =
      (await session.options.compact?.({ command, exitCode: exit.code, output })) ?? output;
    const ending = exit.code === undefined ? 'was killed' : `exited with ${exit.code}`;
    const how = exit.isTimedOut ? `timed out after ${job.verifyTimeoutMin} min` : ending;
    return {
      outcome: 'check-failed',
      reason: `\`${command}\` ${how}`,
      detail: bothEnds(short.trim(), MAX_DETAIL),
    };
  }
  return PASSED;
}

export interface Work {
  /** The project's files as they were when the worker began. */
  base: ReadonlyMap<string, Buffer | undefined>;
  /** Those of them that differ now. */
  draft: ReadonlyMap<string, Buffer>;
}

/**
 * Checks some work, and keeps it in the project if it passes. Checks run in the project itself,
 * where its dependencies and build caches are, and so they take turns.
 */
export async function checkAndKeep(
  session: Session,
  job: Job,
  lane: number,
  { base, draft }: Work,
): Promise<Verdict> {
  const { checkout, copies } = session;
  const checks = job.checksFor([...draft.keys()]);
  const [apart, inPlace] = [true, false].map((isIsolated) => [
    ...new Set(checks.filter((one) => one.isIsolated === isIsolated).map(({ command }) => command)),
  ]) as [string[], string[]];
  if (apart.length > 0) {
    const copy = copies.forCheck(lane);
    copy.refresh(draft);
    const verdict = await runChecks(session, job, apart, copy.folder);
    if (verdict !== PASSED) return verdict;
  }
  return checkout.inTurn(async () => {
    const edited = [...draft.keys()].filter((path) => !isSame(checkout.read(path), base.get(path)));
    if (edited.length > 0) {
      return {
        outcome: 'conflict',
        reason: `someone else edited ${edited.join(', ')} meanwhile, and their edit was kept`,
      };
    }
    try {
      checkout.begin(draft);
      const verdict = await runChecks(session, job, inPlace, checkout.root);
      if (verdict === PASSED) checkout.keep();
      return verdict;
    } finally {
      for (const path of checkout.undo()) session.notice(editedOnTrial(path));
      copies.expire([...draft.keys()]);
    }
  });
}
