import type { Comparison, Interval } from './statistics.ts';
import { ARMS } from './trial.ts';

/** A bootstrap over fewer tasks than this gives intervals that are far too narrow. */
const ENOUGH_TASKS = 5;

function shown({ value, low, high }: Interval, format: (value: number) => string): string {
  const safe = (one: number) => (Number.isFinite(one) ? format(one) : 'unbounded');
  return Number.isFinite(value) ? `${format(value)} (${safe(low)} to ${safe(high)})` : 'none';
}

function verdictOf({ ratio, tasks, solved }: Comparison): string {
  if (solved.plain === 0 || solved.tforge === 0)
    return 'An arm solved nothing, so costs cannot be compared.';
  if (tasks < ENOUGH_TASKS)
    return `With under ${ENOUGH_TASKS} tasks, the intervals cannot be trusted.`;
  if (ratio.high < 1) return 'tforge was cheaper on these tasks.';
  return ratio.low > 1
    ? 'tforge was dearer on these tasks.'
    : 'The interval includes 1, so no difference is shown.';
}

export function report(comparison: Comparison): string {
  const { pairs, tasks, solved, costPerSolved, ratio, solvedGap } = comparison;
  return [
    `${pairs} pairs over ${tasks} tasks, with 95% intervals`,
    ...ARMS.map(
      (arm) =>
        `${arm.padEnd(8)}solved ${solved[arm]}; per solved task ${shown(costPerSolved[arm], (cost) => `$${cost.toFixed(3)}`)}`,
    ),
    `Cost per solved task, tforge over plain: ${shown(ratio, (times) => times.toFixed(2))}`,
    `Share solved, tforge less plain: ${shown(solvedGap, (gap) => `${(gap * 100).toFixed(0)}%`)}`,
    verdictOf(comparison),
  ].join('\n');
}
