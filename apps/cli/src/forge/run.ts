import { constants } from 'node:os';
import { type Agent, estimate, loadPlan, type Plan, type RunOptions, runPlan } from '@tf/forge';
import { Command } from 'commander';
import { jsonOption } from '../options.ts';
import { printJson, progress } from '../ui/output.ts';
import { announceStart, detach } from './detach.ts';
import { printEstimate } from './dry-run.ts';
import { endWith } from './ending.ts';
import { agentOption, idList, numberThat } from './flags.ts';
import { optionsFor } from './helpers.ts';
import { LiveView } from './live.ts';
import { printWarnings } from './wording.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

interface Flags {
  only?: string[];
  force?: string[];
  jobs?: number;
  agent?: Agent;
  budget?: number;
  dryRun?: boolean;
  detach?: boolean;
  json?: boolean;
}

async function runHere(plan: Plan, options: RunOptions, json: boolean | undefined): Promise<void> {
  const interruption = new AbortController();
  for (const name of SIGNALS)
    process.on(name, () => interruption.abort(128 + constants.signals[name]));
  const { signal } = interruption;
  const view = new LiveView(json ? console.error : console.log);
  const status = await runPlan(plan, {
    ...options,
    signal,
    onEvent(event) {
      if (event.type === 'start') announceStart();
      view.show(event);
    },
  }).finally(() => progress(''));
  endWith(status, json);
  if (signal.aborted) process.exitCode = signal.reason;
}

async function run({
  budget: budgetUsd,
  dryRun,
  detach: isDetached,
  json,
  ...flags
}: Flags): Promise<void> {
  const plan = loadPlan(process.cwd());
  const options = { ...optionsFor(plan.root), ...flags, budgetUsd };
  printWarnings(plan);
  if (dryRun) return (json ? printJson : printEstimate)(await estimate(plan, options));
  if (!isDetached) return runHere(plan, options, json);
  const started = await detach(plan.root);
  if (json) printJson(started);
  else
    console.log(
      `Running as process ${started.pid}, with its output in .forge/logs/run.log. Use \`tforge wait\`, \`status\` or \`stop\`.`,
    );
}

export const runCommand = () =>
  new Command('run')
    .description("build the plan's tasks that are not up to date, each in a fresh worker")
    .option('--only <ids>', 'only these tasks, and no final check: a,b', idList)
    .option('--force <ids>', 'build these tasks even if they are up to date: a,b', idList)
    .option(
      '-j, --jobs <n>',
      'how many workers run at once',
      numberThat((n) => Number.isInteger(n) && n > 0, 'Give a whole number above zero.'),
    )
    .addOption(agentOption())
    .option(
      '--budget <usd>',
      'the most that this run may spend',
      numberThat((n) => n > 0, 'Give an amount above zero, such as 2.50.'),
    )
    .option('--dry-run', 'print each check and an estimate of the cost, and stop')
    .option('--detach', 'run in the background')
    .addOption(jsonOption())
    .action(run);
