import type { Arm, Trial } from './trial.ts';

type Pair = Record<Arm, Trial>;

/** A figure with its 95% interval. */
export interface Interval {
  value: number;
  low: number;
  high: number;
}

export interface Comparison {
  pairs: number;
  tasks: number;
  solved: Record<Arm, number>;
  /** All that an arm spent, failures included, over the tasks that it solved. */
  costPerSolved: Record<Arm, Interval>;
  /** tforge's cost per solved task, over plain's. */
  ratio: Interval;
  /** tforge's share of tasks solved, less plain's. */
  solvedGap: Interval;
}

const RESAMPLES = 10_000;

/** The complete pairs, by task. A trial whose partner is missing is left out. */
function pairsByTask(trials: readonly Trial[]): Pair[][] {
  const byTask = new Map<string, Pair[]>();
  for (const plain of trials.filter(({ arm }) => arm === 'plain')) {
    const { task, round, commit } = plain;
    const tforge = trials.find(
      (one) =>
        one.arm === 'tforge' && one.task === task && one.round === round && one.commit === commit,
    );
    if (tforge) byTask.set(task, [...(byTask.get(task) ?? []), { plain, tforge }]);
  }
  return [...byTask.values()];
}

const solvedIn = (pairs: Pair[], arm: Arm): number =>
  pairs.filter((pair) => pair[arm].isSolved).length;

const costPerSolved = (pairs: Pair[], arm: Arm): number =>
  pairs.reduce((sum, pair) => sum + pair[arm].cost, 0) / solvedIn(pairs, arm);

/** Park and Miller's generator, so that the same trials always give the same interval. */
function seededRandom(): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 1;
  return () => {
    state = (state * 48_271) % modulus;
    return state / modulus;
  };
}

/**
 * A bootstrap that draws tasks, and then pairs within each. Rounds of one task are alike, so drawing
 * pairs alone would claim too much.
 */
export function compare(trials: readonly Trial[]): Comparison {
  const tasks = pairsByTask(trials);
  const pairs = tasks.flat();
  const random = seededRandom();
  const draw = <T>(from: T[]): T[] => from.map(() => from[Math.floor(random() * from.length)] as T);
  const samples = Array.from({ length: RESAMPLES }, () => draw(tasks).flatMap(draw));

  function interval(figure: (pairs: Pair[]) => number): Interval {
    const values = Float64Array.from(
      samples.map(figure).filter((value) => !Number.isNaN(value)),
    ).sort();
    const at = (share: number) => values[Math.floor(share * values.length)] ?? Number.NaN;
    return { value: figure(pairs), low: at(0.025), high: at(0.975) };
  }

  return {
    pairs: pairs.length,
    tasks: tasks.length,
    solved: { plain: solvedIn(pairs, 'plain'), tforge: solvedIn(pairs, 'tforge') },
    costPerSolved: {
      plain: interval((some) => costPerSolved(some, 'plain')),
      tforge: interval((some) => costPerSolved(some, 'tforge')),
    },
    ratio: interval((some) => costPerSolved(some, 'tforge') / costPerSolved(some, 'plain')),
    solvedGap: interval(
      (some) => (solvedIn(some, 'tforge') - solvedIn(some, 'plain')) / some.length,
    ),
  };
}
