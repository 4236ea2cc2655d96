import {
  type JobStatus,
  type PlanStatus,
  type RunStatus,
  type TaskState,
  totalTokens,
} from '@tf/forge';
import { costOf, plural, tokens } from '@tf/text/numbers';
import colors from 'picocolors';
import { type Column, fitTable } from '../ui/columns.ts';
import { nameOf, quoted, timeOf, usageOf } from './wording.ts';

const DETAIL_LINES = 20;

const PAINT: Partial<Record<TaskState, (text: string) => string>> = {
  done: colors.green,
  failed: colors.red,
  blocked: colors.yellow,
  working: colors.cyan,
  checking: colors.cyan,
};

const ifTried = (cell: (job: JobStatus) => string) => (job: JobStatus) =>
  job.attempts.length > 0 ? cell(job) : '';

const COLUMNS: Column<JobStatus>[] = [
  { title: 'Task', cell: ({ id }) => nameOf(id), keeps: 'start' },
  { title: 'State', cell: ({ state }) => state, keeps: 'start' },
  { title: 'Model', cell: ({ attempts }) => attempts.at(-1)?.model ?? '', keeps: 'end', spare: 2 },
  { title: 'Attempts', cell: ifTried(({ spend }) => String(spend.attempts)) },
  { title: 'Tokens', cell: ifTried(({ spend }) => tokens(totalTokens(spend.tokens))), spare: 1 },
  { title: 'Cost', cell: ifTried(({ spend }) => costOf(spend)) },
];

const jobsOf = ({ tasks, final }: PlanStatus): JobStatus[] => (final ? [...tasks, final] : tasks);

export const taskTable = (status: PlanStatus): string =>
  fitTable(COLUMNS, jobsOf(status), (line, { state }) => PAINT[state]?.(line) ?? line);

const GO_ON = '`tforge run` goes on from here.';

const HEADLINES: Record<RunStatus['state'], (run: RunStatus) => string> = {
  running: ({ pid }) => `The run is in progress (process ${pid}).`,
  done: () => 'The run passed.',
  failed: ({ reason }) =>
    `The run failed. ${reason ?? '`tforge run` tries the failed tasks again.'}`,
  paused: ({ pid, reason, resumesAt }) =>
    `The run is paused${resumesAt ? ` until ${timeOf(resumesAt)}` : ''}, as ${reason}${pid ? '' : `\n${GO_ON}`}`,
  'over-budget': ({ reason }) => `${reason} ${GO_ON}`,
  'logged-out': ({ reason }) => `${reason} Then ${GO_ON}`,
  interrupted: ({ reason }) => `${reason} ${GO_ON}`,
};

export const headline = ({ run }: PlanStatus): string =>
  run ? quoted(HEADLINES[run.state](run)) : 'This plan has not been run. `tforge run` starts it.';

function failure({ id, reason, detail = '' }: JobStatus): string {
  const lines = detail.split('\n').filter((line) => line.trim());
  const half = DETAIL_LINES / 2;
  const cut = `[${lines.length - DETAIL_LINES} lines cut; all are in .forge/logs/${id}.check.log]`;
  const shown =
    lines.length > DETAIL_LINES + 1 ? [...lines.slice(0, half), cut, ...lines.slice(-half)] : lines;
  return [
    `${colors.red(nameOf(id))}: ${quoted(reason ?? '')}`,
    ...shown.map((line) => quoted(line, '    ')),
  ].join('\n');
}

/** What failed and why, how many tasks are in each state, and what was spent. */
export function summary(status: PlanStatus): string[] {
  const { tasks, final, run, spend } = status;
  const counts = new Map<TaskState, number>([['done', 0]]);
  for (const { state } of tasks) counts.set(state, (counts.get(state) ?? 0) + 1);
  const tally = [...counts].map(([state, count]) => `${count} ${state}`).join(', ');
  const verdict = final ? ` Final check: ${final.state === 'done' ? 'passed' : final.state}.` : '';
  const earlier = spend.attempts > (run?.spend.attempts ?? 0) ? ` All runs: ${costOf(spend)}.` : '';
  return [
    ...jobsOf(status)
      .filter(({ state }) => state === 'failed')
      .map(failure),
    `${plural(tasks.length, 'task')}: ${tally}.${verdict}`,
    ...(run
      ? [`This run: ${plural(run.spend.attempts, 'attempt')}, ${usageOf(run.spend)}.${earlier}`]
      : []),
  ];
}
