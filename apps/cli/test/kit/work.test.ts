import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { breakSum, CALCULATOR, commitAll, git, project, repository } from './support.ts';

const textOf = (sandbox, file) => readFileSync(join(sandbox.project, file), 'utf8');

test('diff shows a changed definition whole, with its callers and tests', async () => {
  const sandbox = await repository({
    ...CALCULATOR,
    '.env': 'KEY=old\n',
    '.claude/settings.json': { permissions: { deny: ['Read(.env)'] } },
  });
  breakSum(sandbox);
  sandbox.write('.env', 'KEY=secret\n');
  expect((await sandbox.kit(['diff'])).text).toBe(
    [
      'Uncommitted: 2 files, +1 -1',
      '## .env (denied by a permission rule)',
      '## src/sum.js (+1 -1)',
      '@@ 1',
      ' export function sum(a, b) {',
      '-  const total = a + b;',
      '+  const total = a - b;',
      '   return total;',
      ' }',
      '## sum: 1 caller',
      'src/mean.js:4 mean: return sum(a, b) / 2;',
      '## Tests, in 1 file',
      'test/mean.js:6 mean works',
    ].join('\n'),
  );
  sandbox.write('src/sum.js', 'export const other = 1;\n');
  expect((await sandbox.kit(['diff'])).text).toContain('## sum, removed: 2 mentions');
  expect((await sandbox.kit(['diff', 'nowhere'])).text).toContain('"nowhere" is not a commit');
});

test.skipIf(process.platform === 'win32')(
  'diff --pr fetches the commits, and leaves the checkout as it is',
  async () => {
    const remote = await repository(CALCULATOR);
    const sandbox = project();
    await git(sandbox, 'clone', remote.project, '.');
    const baseRefOid = (await git(remote, 'rev-parse', 'HEAD')).stdout;
    breakSum(remote);
    await commitAll(remote);
    const headRefOid = (await git(remote, 'rev-parse', 'HEAD')).stdout;
    const view = JSON.stringify({
      title: 'Subtract',
      url: 'https://example.com/a/b/pull/7',
      baseRefOid,
      headRefOid,
    });
    const gh = sandbox.write('../bin/gh', `#!/bin/sh\necho '${view}'\n`);
    chmodSync(gh, 0o755);
    const { text } = await sandbox.kit(['diff', '--pr', '7'], {
      env: { PATH: dirname(gh) + delimiter + sandbox.env.PATH },
    });
    expect(text).toMatch(
      /^#7 Subtract: 1 file[\s\S]*\+ {2}const total = a - b;[\s\S]*src\/mean.js:4/,
    );
    expect(textOf(sandbox, 'src/sum.js')).toBe(CALCULATOR['src/sum.js']);
  },
);

test('debug shows a failure with its test, the code under test and the change', async () => {
  const sandbox = await repository(CALCULATOR);
  breakSum(sandbox);
  const { text, exitCode } = await sandbox.kit(['debug', '--', 'node', '--test', 'test/mean.js']);
  expect(exitCode).toBe(1);
  for (const fact of [
    'FAILED (exit 1)',
    '-1 == 3',
    '6>\t  assert.equal(mean(2, 4), 3);',
    '4\t  return sum(a, b) / 2;',
    '+  const total = a - b;',
  ])
    expect(text).toContain(fact);
});

test("debug finds this project's lines in a trace from another machine", async () => {
  const sandbox = project(CALCULATOR);
  const input =
    'TypeError: no\n    at x (/app/node_modules/y/src/sign.js:1:1)\n    at sum (/app/src/sum.js:2:17)\n';
  expect((await sandbox.kit(['debug'], { input })).text).toBe(
    '## src/sum.js sum\n1\texport function sum(a, b) {\n2>\t  const total = a + b;\n3\t  return total;\n4\t}',
  );
});

test('ctx and analog', async () => {
  const sandbox = project({
    ...CALCULATOR,
    'src/ops/square-root.js': 'export const squareRoot = Math.sqrt;\n',
    'src/ops/cube.js': 'export const cube = (n) => n ** 3;\n',
    'src/table.js':
      "import { squareRoot } from './ops/square-root.js';\nexport const OPS = { SQUARE_ROOT: squareRoot };\n",
    'README.md': 'Use `square_root`.\n',
  });
  expect((await sandbox.kit(['ctx', 'src/mean.js:4'])).text).toMatch(
    /#mean\n[\s\S]*1 callee\nsrc\/sum.js[\s\S]*1 test/,
  );
  const { text } = await sandbox.kit(['analog', 'squareRoot']);
  for (const fact of ['imported by src/table.js', 'beside cube.js', 'README.md:1', 'SQUARE_ROOT'])
    expect(text).toContain(fact);
});

test('patch writes all of its edits or none, and undoes them if the check fails', async () => {
  const sandbox = await repository({ ...CALCULATOR, 'notes.txt': '\uFEFFone\r\ntwo\r\n' });
  const patch = (edits, ...flags) =>
    sandbox.kit(['patch', ...flags], { input: JSON.stringify(edits) });
  const good = [
    { file: 'notes.txt', old: 'one\ntwo', new: '$&\n2' },
    { file: 'new/file.txt', new: 'x' },
  ];
  const minus = { file: 'src/sum.js', old: 'a + b', new: 'a - b' };

  expect((await patch([...good, { file: 'src/sum.js', old: 'total', new: 't' }])).text).toContain(
    'Edit 3: "old" is in src/sum.js 2 times, at lines 2, 3',
  );
  expect((await patch([{ file: '../out.txt', new: 'x' }])).text).toContain('outside the project');
  expect(await patch([...good, minus], '--check', 'npm test')).toMatchObject({
    exitCode: 1,
    text: expect.stringMatching(/were undone[\s\S]*-1 == 3/),
  });
  expect((await patch([minus], '--test')).text).toContain('were undone');
  expect((await git(sandbox, 'status', '--short')).stdout).toBe('');

  expect((await patch(good, '--check', 'npm test')).exitCode).toBe(0);
  expect(textOf(sandbox, 'notes.txt')).toBe('\uFEFF$&\r\n2\r\n');
  await sandbox.tforge(['edit', 'undo']);
  expect(existsSync(join(sandbox.project, 'new/file.txt'))).toBe(false);
});

test('batch answers each query, and runs no tool that does more than read', async () => {
  const sandbox = project(CALCULATOR);
  const actors = [
    'kit eval sh --code "touch ran"',
    'debug -- touch ran',
    'edit undo',
    'batch "jx package.json"',
    'jx package.json; touch ran',
  ];
  const { text, exitCode } = await sandbox.kit([
    'batch',
    'tforge map callers sum --limit 1',
    'jx package.json .name',
    ...actors,
  ]);
  expect(text).toMatch(
    /^\$ tforge map callers sum --limit 1\n1 call of sum[\s\S]*\$ jx package.json .name\ncalc\n/,
  );
  expect(
    text.match(/^Error: (?:A batch takes only tools that read|This is not one query)/gm),
  ).toHaveLength(actors.length);
  expect([exitCode, existsSync(join(sandbox.project, 'ran'))]).toEqual([1, false]);
});
