import { inSandbox, type Sandbox } from '../src/harness/sandbox.ts';
import type { LiveTask } from './task.ts';

export const ARMS = ['plain', 'tforge'] as const;
export type Arm = (typeof ARMS)[number];

export interface Conditions {
  model: string;
  /** The most that one session may spend, in US dollars. */
  budgetUsd: number;
  /** All that a session is given of the caller's environment: its login, and the way to the API. */
  env: Record<string, string | undefined>;
}

export interface Trial {
  task: string;
  round: number;
  arm: Arm;
  model: string;
  commit: string;
  isSolved: boolean;
  /** US dollars at list prices, as the client counts them. */
  cost: number;
  turns?: number;
}

const SESSION_TIMEOUT_MS = 30 * 60_000;
const HIDDEN_FILE = 'hidden.check.mjs';
const MANIFEST = { private: true, type: 'module', scripts: { test: 'node --test' } };

/** With these fixed, the same files make the same commit in both arms. */
const GIT_IDENTITY = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'bench'],
    [`GIT_${role}_EMAIL`, 'bench@example.com'],
    [`GIT_${role}_DATE`, '2026-01-01T00:00:00Z'],
  ]),
);

async function outputOf(run: ReturnType<Sandbox['run']>): Promise<string> {
  const { failed, message, stdout } = await run;
  if (failed) throw new Error(message);
  return stdout;
}

/** Writes and commits a task's repository, and returns the commit. */
export async function checkOut(sandbox: Sandbox, task: LiveTask): Promise<string> {
  const files = { 'package.json': MANIFEST, ...task.files };
  for (const [path, content] of Object.entries(files)) sandbox.write(path, content);
  const git = (...args: string[]) => outputOf(sandbox.run('git', args, { env: GIT_IDENTITY }));
  await git('init', '-q');
  await git('add', '-A');
  await git('commit', '-q', '-m', 'Start');
  return git('rev-parse', 'HEAD');
}

export async function passesHiddenTests(sandbox: Sandbox, task: LiveTask): Promise<boolean> {
  sandbox.write(HIDDEN_FILE, task.hidden);
  return !(await sandbox.run(process.execPath, ['--test', HIDDEN_FILE])).failed;
}

async function meteredCost(sandbox: Sandbox): Promise<number> {
  return JSON.parse(await outputOf(sandbox.tforge(['meter', 'daily', '--json']))).totals.totalCost;
}

/** The client does not see what any workers that it started have spent. */
async function workersCost(sandbox: Sandbox): Promise<number> {
  const { failed, stdout } = await sandbox.tforge(['status', '--json']);
  return failed ? 0 : JSON.parse(stdout).spend.cost;
}

/** One session on one task, in a clean HOME. It throws if the API failed, which is no fault of either arm. */
export function runTrial(
  task: LiveTask,
  round: number,
  arm: Arm,
  { model, budgetUsd, env }: Conditions,
): Promise<Trial> {
  return inSandbox(async (sandbox) => {
    const commit = await checkOut(sandbox, task);
    if (arm === 'tforge') await sandbox.install();
    const args = [
      ...['-p', '--output-format', 'json', '--model', model, '--max-budget-usd', String(budgetUsd)],
      ...['--permission-mode', 'acceptEdits', '--allowedTools', 'Bash'],
    ];
    const session = await sandbox.run(sandbox.client, args, {
      input: task.prompt,
      env,
      timeoutMs: SESSION_TIMEOUT_MS,
    });
    if (!session.stdout && !session.timedOut) throw new Error(session.message);
    const result = session.timedOut ? undefined : JSON.parse(session.stdout);
    if (result?.terminal_reason === 'api_error')
      throw new Error(`The API failed: ${result.result}`);
    const cost = result
      ? result.total_cost_usd + (await workersCost(sandbox))
      : await meteredCost(sandbox);
    const isSolved = await passesHiddenTests(sandbox, task);
    return { task: task.name, round, arm, model, commit, isSolved, cost, turns: result?.num_turns };
  });
}
