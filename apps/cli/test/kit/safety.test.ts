import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { breakSum, CALCULATOR, commitAll, git, project, repository } from './support.ts';

test('a review shows no file that is ignored or excluded, even if git tracks it', async () => {
  const sandbox = await repository({ ...CALCULATOR, 'private.txt': 'old\n' });
  sandbox.write('.gitignore', 'private.txt\n');
  sandbox.write('.tforge.json', { codemap: { exclude: ['draft.txt'] } });
  for (const file of ['private.txt', 'draft.txt']) sandbox.write(file, 'hidden\n');
  breakSum(sandbox);
  const { text } = await sandbox.kit(['route', '--prompt', 'review my changes']);
  expect(text).toContain('const total = a - b');
  expect(text).toContain('private.txt (ignored)');
  expect(text).not.toContain('hidden');
});

test('in a partial clone, only a tool with no allow rule fetches', async () => {
  const origin = await repository(CALCULATOR);
  breakSum(origin);
  await commitAll(origin);
  await git(origin, 'config', 'uploadpack.allowFilter', 'true');
  const clone = project();
  await git(clone, 'clone', '--filter=blob:none', pathToFileURL(origin.project).href, '.');
  const lacking = async () =>
    (await git(clone, 'rev-list', '--objects', '--missing=print', 'HEAD')).stdout.match(/^\?/gm);
  expect((await clone.tforge(['audit', 'breaking', 'HEAD~'])).exitCode).toBe(1);
  await clone.kit(['route', '--prompt', 'review my changes']);
  expect(await lacking()).toHaveLength(1);
  expect((await clone.kit(['diff', 'HEAD~'])).text).toContain('const total = a + b');
});

test('audits print no password of a command, and no part of an unquoted key', async () => {
  const sandbox = await repository({
    Dockerfile:
      'FROM redis:7\nCMD ["redis-server", "--requirepass", "swordfish", "--port", "80"]\n',
    '.env': `KEY=-----BEGIN PRIVATE KEY-----\n${'Ab3d'.repeat(16)}\nkq3VtailXw9=\n-----END PRIVATE KEY-----\nNEXT=\n`,
  });
  expect((await sandbox.tforge(['audit', 'docker'])).stdout).toContain(
    'runs redis-server --requirepass … --port 80',
  );
  const { results } = JSON.parse((await sandbox.tforge(['audit', 'env', '--json'])).stdout);
  expect(results.map(({ name }) => name)).toEqual(['KEY', 'NEXT']);
});

test('a change that no test reaches is no pass, and patch keeps it', async () => {
  const sandbox = await repository(CALCULATOR);
  const input = JSON.stringify([{ file: 'src/lone.js', new: 'export const lone = 1;\n' }]);
  const untested = { exitCode: 1, text: expect.stringContaining('NO TEST RAN') };
  expect(await sandbox.kit(['patch', '--test'], { input })).toEqual(untested);
  expect(readFileSync(join(sandbox.project, 'src/lone.js'), 'utf8')).toContain('lone');
  expect(await sandbox.kit(['test', '--changed'])).toEqual(untested);
});

test("a changed data file runs its own project's tests", async () => {
  const sandbox = await repository({
    ...CALCULATOR,
    'api/package.json': { scripts: { test: 'node check.js' } },
    'api/check.js': 'process.exit(3);\n',
    'api/rates.csv': 'a\n',
  });
  sandbox.write('api/rates.csv', 'b\n');
  expect((await sandbox.kit(['test', '--changed'])).text).toMatch(/^FAILED \(exit 3\).*\(in api\)/);
});

test.skipIf(process.platform === 'win32')(
  'fmt follows no link, and does not pass what it did not look at',
  async () => {
    const sandbox = await repository({
      ...CALCULATOR,
      '.prettierrc': '{}',
      '.gitignore': 'node_modules',
      'notes.txt': '',
    });
    const appends = `#!/bin/sh\nshift 2\nfor file; do echo '// formatted' >> "$file"; done`;
    chmodSync(sandbox.write('node_modules/.bin/prettier', appends), 0o755);
    const outside = project().write('other.js', 'a\n');
    symlinkSync(outside, join(sandbox.project, 'link.js'));
    await sandbox.kit(['fmt']);
    for (const [file, cause] of [
      ['link.js', 'not a file of this project'],
      ['src', 'is a folder'],
      ['notes.txt', 'NOT FORMATTED'],
    ])
      expect(await sandbox.kit(['fmt', file])).toEqual({
        exitCode: 1,
        text: expect.stringContaining(cause),
      });
    expect(readFileSync(outside, 'utf8')).toBe('a\n');
  },
);

test('tab says when a query takes text for numbers', async () => {
  const sandbox = project({ 'a.csv': 'name,month,weight\nAnn,01,"1,200 kg"\nBo,11,90 kg\n' });
  const ask = async (sql) => (await sandbox.kit(['tab', 'a.csv', sql])).text;
  expect(await ask('select sum(weight) from t')).toContain('weight is text, such as "1,200 kg"');
  expect(await ask('select name from t where month = 1')).toContain('month is text');
  expect(await ask("select max(name) from t where month = '01'")).not.toContain('tforge:');
});
