import { chmodSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TFORGE } from '@tf/bench';
import { expect, test } from 'vitest';
import { scratch } from '../support.ts';
import { planned, task } from './support.ts';

test('the example is a valid plan, and a dry run of it shows every check and writes nothing', async () => {
  const sandbox = scratch();
  expect((await sandbox.tforge(['status'])).stderr).toContain('There is no .forge/plan.json here');
  const example = JSON.parse((await sandbox.tforge(['plan'])).stdout);
  sandbox.write('.forge/plan.json', example);
  const valid = await sandbox.tforge(['validate']);
  expect(valid.stdout).toContain(
    '  1. parse-tests\n  2. parse (after parse-tests)\n  3. cli (after parse)',
  );
  expect(valid.stderr).toContain(
    'warning: .forge/plan.json:5: context[0]: src/contracts.ts does not exist',
  );

  const { stdout } = await sandbox.tforge(['run', '--dry-run']);
  for (const { verify } of [example, ...example.tasks.slice(1)])
    expect(stdout).toContain(`check: ${verify}\n`);
  expect(stdout).toMatch(/Estimated cost: \$0\.\d*[1-9].* up to \$10\.00/);
  expect(readdirSync(sandbox.project, { recursive: true })).toEqual([
    '.forge',
    join('.forge', 'plan.json'),
  ]);
});

test('a bad plan is refused before anything runs', async () => {
  const sandbox = planned({ tasks: [task('a', { dep: ['b'] }), task('b', { files: ['a.txt'] })] });
  const model = await sandbox.serve({});
  const { stderr, exitCode } = await sandbox.tforge(['run']);
  expect([exitCode, model.requests]).toEqual([1, []]);
  expect(stderr.split('\n')).toEqual([
    'tforge: The plan has 2 problems.',
    '  .forge/plan.json:11: tasks[0].dep (task a): "dep" is not a known key. Did you mean "deps"?',
    '  .forge/plan.json:19: tasks[1].files[0] (task b): "a.txt" is already owned by task "a". A file has one owner.',
  ]);
  expect(JSON.parse((await sandbox.tforge(['validate', '--json'])).stdout)).toMatchObject({
    valid: false,
    problems: [{ line: 11 }, { line: 19 }],
  });
});

test.each([[[]], [['--detach']]])(
  'a missing agent is named, with one that is there: run %s',
  async (flags) => {
    const sandbox = planned({ tasks: [task('a')] });
    const other = sandbox.write('../bin/gemini', '');
    chmodSync(other, 0o755);
    const { stderr, exitCode } = await sandbox.run(process.execPath, [TFORGE, 'run', ...flags], {
      env: { PATH: dirname(other) },
    });
    expect([exitCode, stderr]).toEqual([
      1,
      'tforge: The `claude` command was not found on PATH. Install it with `npm install -g @anthropic-ai/claude-code`, or use `--agent gemini`.',
    ]);
  },
);
