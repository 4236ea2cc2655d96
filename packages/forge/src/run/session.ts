import { randomUUID } from 'node:crypto';
import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import { folders } from '@tf/store';
import type { Options } from '../options.ts';
import { namedPaths, type Plan } from '../plan/plan.ts';
import { Processes } from '../processes.ts';
import type { Checkout } from '../project/checkout.ts';
import { Copies } from '../project/copies.ts';
import { hashOf } from '../project/files.ts';
import { Prompter } from '../prompt.ts';
import type { Attempt, LedgerEntry } from '../state/ledger.ts';
import type { Records, RunRecord } from '../state/records.ts';
import type { Workers } from '../workers/index.ts';
import { Budget } from './budget.ts';
import { Pause } from './pause.ts';

export type RunEvent =
  | { type: 'start'; tasks: string[]; upToDate: number }
  /** An attempt has begun, or has used more. */
  | { type: 'working'; attempt: Attempt }
  | { type: 'checking'; task: string }
  | { type: 'attempt'; entry: LedgerEntry; reason?: string }
  | { type: 'task'; task: string; state: 'done' | 'up-to-date' | 'failed' }
  | { type: 'pause'; until: Date; reason: string }
  | { type: 'notice'; message: string };

export interface RunOptions extends Options {
  /** How many workers run at once. */
  jobs?: number;
  /** The most that this run may spend, in place of the plan's `budgetUsd`. */
  budgetUsd?: number;
  /** The longest that it waits for a limit to lift. */
  maxPauseMin?: number;
  backoffMs?: readonly number[];
  /** Holds the workers' copies of the project, and `usage.jsonl`. */
  dataFolder?: string;
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
  onEvent?(event: RunEvent): void;
}

/** Long enough to see out a five-hour window. */
const MAX_PAUSE_MIN = 330;

/** All that the parts of one run share. */
export class Session {
  readonly env: NodeJS.ProcessEnv;
  readonly usageFile: string;
  readonly prompter: Prompter;
  readonly copies: Copies;
  readonly budget: Budget;
  readonly pause: Pause;
  readonly processes: Processes;
  readonly #stopping = new AbortController();
  readonly #killing = new AbortController();
  readonly #notices = new Set<string>();
  #record: RunRecord;

  constructor(
    readonly plan: Plan,
    readonly options: RunOptions,
    readonly workers: Workers,
    readonly records: Records,
    readonly checkout: Checkout,
  ) {
    const { budgetUsd = plan.budgetUsd, maxPauseMin = MAX_PAUSE_MIN, env = process.env } = options;
    const { dataFolder = join(folders(env).data, 'forge') } = options;
    const hostFiles = Object.values(workers).flatMap(({ projectFiles }) => projectFiles);
    // A plain object, since each read of `process.env` is a call into the system.
    this.env = { ...env };
    this.usageFile = join(dataFolder, 'usage.jsonl');
    this.prompter = new Prompter(plan, checkout, options, (_, message) => this.notice(message));
    // The path is in every worker's prompt, so it is short and the same from run to run.
    const folder = join(dataFolder, hashOf(plan.root).slice(0, 8));
    this.copies = new Copies(folder, checkout, namedPaths(plan), hostFiles, options);
    this.budget = new Budget(budgetUsd);
    this.pause = new Pause(maxPauseMin * 60_000, options.backoffMs);
    this.#record = {
      id: randomUUID(),
      state: 'running',
      startedAt: new Date().toISOString(),
      budgetUsd,
    };
    records.saveRun(this.#record);
    setMaxListeners(0, this.#stopping.signal);
    this.processes = new Processes(this.#killing.signal);
  }

  get record(): RunRecord {
    return this.#record;
  }

  /** Aborted once no more work is to start. */
  get stopping(): AbortSignal {
    return this.#stopping.signal;
  }

  get isKilled(): boolean {
    return this.#killing.signal.aborted;
  }

  emit(event: RunEvent): void {
    this.options.onEvent?.(event);
  }

  notice(message: string): void {
    if (!this.#notices.has(message)) this.emit({ type: 'notice', message });
    this.#notices.add(message);
  }

  update(change: Partial<RunRecord>): void {
    this.#record = { ...this.#record, ...change };
    this.records.saveRun(this.#record);
  }

  /** Lets running attempts finish and starts no more. The first reason given stands. */
  stop(state: RunRecord['state'], reason: string, resumesAt?: string): void {
    this.#stopping.abort({ state, reason, resumesAt });
  }

  /** Ends every worker and check now. */
  kill(state: RunRecord['state'], reason: string): void {
    this.stop(state, reason);
    this.#killing.abort();
  }
}
