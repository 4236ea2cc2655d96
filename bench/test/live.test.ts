import { expect, test } from 'vitest';
import { report } from '../live/report.ts';
import { compare } from '../live/statistics.ts';
import { TASKS } from '../live/tasks/index.ts';
import { checkOut, passesHiddenTests } from '../live/trial.ts';
import { inSandbox } from '../src/index.ts';

test.each(TASKS)("$name's hidden tests fail as it starts, and pass with its solution", (task) =>
  inSandbox(async (sandbox) => {
    await checkOut(sandbox, task);
    expect(await passesHiddenTests(sandbox, task)).toBe(false);
    for (const [path, content] of Object.entries(task.solution)) sandbox.write(path, content);
    expect(await passesHiddenTests(sandbox, task)).toBe(true);
  }),
);

const pair = (task, plain, tforge, { round = 0, isSolved = true } = {}) => [
  { task, round, arm: 'plain', cost: plain, isSolved: true },
  { task, round, arm: 'tforge', cost: tforge, isSolved },
];

test('pairing removes the spread between tasks from the ratio', () => {
  const comparison = compare([1, 2, 4, 8, 16, 32].flatMap((cost) => pair(cost, cost, cost / 2)));
  expect(comparison.ratio).toEqual({ value: 0.5, low: 0.5, high: 0.5 });
  expect(comparison.costPerSolved.plain.high).toBeGreaterThan(
    2 * comparison.costPerSolved.plain.low,
  );
  expect(report(comparison)).toContain('tforge was cheaper');
});

test('failures are paid for, and half a pair is left out', () => {
  const trials = [
    ...pair('a', 1, 0.75),
    ...pair('b', 1, 0.75, { isSolved: false }),
    pair('c', 100, 0)[0],
  ];
  expect(compare(trials)).toMatchObject({
    pairs: 2,
    ratio: { value: 1.5, high: Infinity },
    solvedGap: { value: -0.5 },
  });
});

test('more rounds of the same tasks do not make a mixed result certain', () => {
  const costs = [0.5, 0.6, 0.7, 0.8, 1.3, 1.5];
  const rounds = Array.from({ length: 20 }, (_, round) =>
    costs.flatMap((cost) => pair(cost, 1, cost, { round })),
  );
  expect(report(compare(rounds.flat()))).toContain('no difference is shown');
});
