import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { report } from './report.ts';
import { compare } from './statistics.ts';
import { TASKS } from './tasks/index.ts';
import { ARMS, runTrial, type Trial } from './trial.ts';

const LOGINS = ['ANTHROPIC_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'];
const NETWORK = ['ANTHROPIC_BASE_URL', 'HTTPS_PROXY', 'NO_PROXY', 'NODE_EXTRA_CA_CERTS'];

function positive(flag: string, typed: string): number {
  if (!(Number(typed) > 0)) throw new Error(`--${flag} takes a number above zero, not "${typed}".`);
  return Number(typed);
}

function taskNamed(name: string) {
  const task = TASKS.find((one) => one.name === name);
  if (!task)
    throw new Error(`"${name}" is not one of: ${TASKS.map((one) => one.name).join(', ')}.`);
  return task;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: 'string', default: '3' },
      model: { type: 'string', default: 'sonnet' },
      budget: { type: 'string', default: '2' },
      out: { type: 'string', default: 'live-trials.jsonl' },
      yes: { type: 'boolean' },
    },
  });
  const { model, out } = values;
  const tasks = positionals.length > 0 ? [...new Set(positionals)].map(taskNamed) : TASKS;
  const budgetUsd = positive('budget', values.budget);
  const lines = existsSync(out) ? readFileSync(out, 'utf8').split('\n').filter(Boolean) : [];
  const trials = lines
    .map((line): Trial => JSON.parse(line))
    .filter((one) => one.model === model && tasks.some(({ name }) => name === one.task));

  // The arms take turns to go first, so that neither always finds the cache warm.
  const wanted = Array.from({ length: positive('rounds', values.rounds) }).flatMap((_, round) =>
    tasks.flatMap((task, n) =>
      ((round + n) % 2 ? ARMS.toReversed() : ARMS).map((arm) => ({ task, round, arm })),
    ),
  );
  const left = wanted.filter(
    ({ task, round, arm }) =>
      !trials.some((one) => one.task === task.name && one.round === round && one.arm === arm),
  );
  if (left.length > 0 && !values.yes) {
    throw new Error(
      `This runs ${left.length} sessions on ${model}, for up to $${left.length * budgetUsd} of your account, and lets them run shell commands as you. Add --yes to start.`,
    );
  }
  if (left.length > 0 && !LOGINS.some((name) => process.env[name])) {
    throw new Error(
      `Each session has a clean HOME, so set ${LOGINS.join(' or ')}. \`claude setup-token\` makes the second from a subscription.`,
    );
  }

  const env = Object.fromEntries([...LOGINS, ...NETWORK].map((name) => [name, process.env[name]]));
  for (const [n, { task, round, arm }] of left.entries()) {
    const trial = await runTrial(task, round, arm, { model, budgetUsd, env });
    appendFileSync(out, `${JSON.stringify(trial)}\n`);
    trials.push(trial);
    console.error(
      `[${n + 1}/${left.length}] ${task.name}, ${arm}: ${trial.isSolved ? 'solved' : 'not solved'}, $${trial.cost.toFixed(3)}`,
    );
  }
  console.log(report(compare(trials)));
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
