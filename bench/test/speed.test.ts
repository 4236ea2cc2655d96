import { expect, test } from 'vitest';
import { inSandbox } from '../src/index.ts';
import { withoutCase } from '../src/measures/speed/index.ts';
import { ranked } from '../src/measures/speed/report.ts';
import { costOf } from '../src/measures/timing.ts';

const row = (label, ms, goal) => ({
  label,
  ours: { wallMs: ms, cpuMs: 1000 / ms },
  theirs: { wallMs: 10, cpuMs: 10 },
  reference: 'node -e 0',
  goal,
});

test('rows are ranked by their gap to a goal, and those with none come after', () => {
  const rows = [row('no goal', 900), row('met', 20, 4), row('far', 10, 0.25), row('near', 40, 3)];
  const figures = ranked(rows, 'wallMs').slice(1);
  expect(figures.map(({ what }) => what)).toEqual([
    'far',
    'near',
    'met',
    'no goal',
    'Goals missed',
  ]);
  expect(figures.at(-1).value).toBe('2 of 3');
});

test('a command is untimed unless a case has its name, or a name below it', () => {
  const names = ['hook codex Stop', 'map importers'];
  expect(withoutCase(['hook', 'map importers', 'map import', 'gc'], names)).toEqual([
    'map import',
    'gc',
  ]);
});

test('a timed program gets its words and its input as they are, and a failure is no timing', () =>
  inSandbox(async (sandbox) => {
    const echo = ['sh', '-c', 'cat; echo "$1"', 'sh', '$HOME *'];
    expect((await costOf(sandbox, echo, { input: 'in ' })).stdout).toBe('in $HOME *');
    await expect(costOf(sandbox, ['sh', '-c', 'echo why >&2; exit 1'])).rejects.toThrow('why');
  }));
