import { type Casting, cast, type Options } from './options.ts';
import { taskNamed } from './plan/load.ts';
import { type Plan, pathsOf } from './plan/plan.ts';
import { Checkout } from './project/checkout.ts';
import { Prompter } from './prompt.ts';
import { select } from './run/selection.ts';
import { Freshness } from './state/freshness.ts';
import { Records } from './state/records.ts';
import { NO_TOKENS, sumTokens, type Tokens } from './usage.ts';
import { defaultWorkers } from './workers/index.ts';

export interface Prompt {
  shared: string;
  task: string;
}

/** What a task's first worker would be sent now. */
export async function promptFor(plan: Plan, id: string, options: Options = {}): Promise<Prompt> {
  const { workers = defaultWorkers() } = options;
  const task = taskNamed(plan, id);
  const prompter = new Prompter(plan, new Checkout(plan.root), options);
  const worker = workers[cast(task, 1, workers, options).agent];
  return { shared: await prompter.shared(), task: await prompter.task(task, worker) };
}

export interface TaskEstimate extends Pick<Casting, 'agent' | 'model'> {
  id: string;
  verify?: string;
  promptTokens: number;
  /** Absent for a model with no known price. */
  cost?: number;
}

export interface Estimate {
  tasks: TaskEstimate[];
  /** The final check, if this run would reach it. */
  verify?: string;
  sharedTokens: number;
  /** In US dollars, if each task passes at once. It leaves out tasks that have no `cost`. */
  cost: number;
  /** The sum of the budgets of every attempt that could be made, or the run's budget if that is less. */
  ceiling: number;
  /** What workers were meant to see and would not. */
  gaps: string[];
}

// An estimate assumes two requests for each task: one that writes its files, and one that ends it.
const HOST_TOKENS = 2000;
const OUTPUT_TOKENS_PER_FILE = 1500;
const CHARS_PER_TOKEN = 2.5;

const tokensIn = (text: string): number => Math.ceil(text.length / CHARS_PER_TOKEN);

function requestsOf(prefix: number, isCached: boolean, prompt: number, output: number): Tokens {
  return sumTokens([
    {
      ...NO_TOKENS,
      cacheRead: isCached ? prefix : 0,
      cacheWrite5m: prompt + (isCached ? 0 : prefix),
      output,
    },
    { ...NO_TOKENS, cacheRead: prefix + prompt, cacheWrite5m: output },
  ]);
}

/** What a run would do and cost. It starts nothing and writes nothing. */
export async function estimate(
  plan: Plan,
  options: Options & { budgetUsd?: number } = {},
): Promise<Estimate> {
  const { workers = defaultWorkers(), budgetUsd = plan.budgetUsd ?? Number.POSITIVE_INFINITY } =
    options;
  const checkout = new Checkout(plan.root);
  const selection = select(plan, new Freshness(plan, new Records(plan.root), checkout), options);
  const coming = new Set(selection.tasks.flatMap(({ files }) => pathsOf(files)));
  const gaps = new Set<string>();
  const prompter = new Prompter(
    plan,
    checkout,
    options,
    ({ path = '' }, message) => coming.has(path) || gaps.add(message),
  );
  const sharedTokens = tokensIn(await prompter.shared());
  const warm = new Set<string>();
  const tasks: TaskEstimate[] = [];
  for (const task of selection.tasks) {
    const { agent, model } = cast(task, 1, workers, options);
    const unwritten = pathsOf(task.reads).filter((path) => coming.has(path) && !checkout.has(path));
    const promptTokens =
      tokensIn(await prompter.task(task, workers[agent])) +
      unwritten.length * OUTPUT_TOKENS_PER_FILE;
    const tokens = requestsOf(
      HOST_TOKENS + sharedTokens,
      warm.has(model),
      promptTokens,
      task.files.length * OUTPUT_TOKENS_PER_FILE,
    );
    warm.add(model);
    tasks.push({
      id: task.id,
      agent,
      model,
      verify: task.verify,
      promptTokens,
      cost: await options.priceOf?.(tokens, model),
    });
  }
  const budgets = [...selection.tasks, selection.final].map((one) =>
    one ? one.budgetUsd * (one.retries + 1) : 0,
  );
  return {
    tasks,
    verify: selection.final?.verify,
    sharedTokens,
    cost: tasks.reduce((sum, { cost = 0 }) => sum + cost, 0),
    ceiling: Math.min(
      budgetUsd,
      budgets.reduce((sum, one) => sum + one),
    ),
    gaps: [...gaps],
  };
}
