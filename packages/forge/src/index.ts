export type { Helpers, Options } from './options.ts';
export { EXAMPLE_PLAN } from './plan/example.ts';
export { findProject, loadPlan, parsePlan } from './plan/load.ts';
export type { Plan, Problem, Ref, Task } from './plan/plan.ts';
export { describeProblem, PlanError } from './plan/problems.ts';
export {
  AGENTS,
  type Agent,
  agentSchema,
  type PlanFile,
  planJsonSchema,
  type Tier,
} from './plan/schema.ts';
export { type Estimate, estimate, type Prompt, promptFor } from './preview.ts';
export { runPlan } from './run/run.ts';
export type { RunEvent, RunOptions } from './run/session.ts';
export { forgePath, PLAN_FILE } from './state/layout.ts';
export { type Attempt, type LedgerEntry, type Outcome, readLedger } from './state/ledger.ts';
export { AlreadyRunningError, activePid } from './state/lock.ts';
export { FINAL } from './state/records.ts';
export {
  type JobStatus,
  type PlanStatus,
  type RunStatus,
  readStatus,
  type TaskState,
  type TaskStatus,
} from './status.ts';
export { type Spend, spendOf, type Tokens, totalTokens, type Usage } from './usage.ts';
export { defaultWorkers, type Workers } from './workers/index.ts';
export type { Assignment, Launch, Report, Stop, Worker } from './workers/worker.ts';
