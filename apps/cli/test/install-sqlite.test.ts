import { cpSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TFORGE } from '@tf/bench';
import { expect, test } from 'vitest';
import { filesUnder, installed, runtimeFile, scratch } from './support.ts';

const sqliteCheck = async (sandbox) => {
  const { checks } = JSON.parse((await sandbox.tforge(['doctor', '--json'])).stdout);
  return checks.find(({ name }) => name === 'sqlite');
};

test('the installed copy has its own SQLite, without its sources, and keeps it when it installs itself', async () => {
  const sandbox = await installed();
  const files = filesUnder(runtimeFile(sandbox, 'node_modules'));
  expect(files.filter((file) => /\.[acho]$|prebuild-install/.test(file))).toEqual([]);

  await sandbox.run(process.execPath, [runtimeFile(sandbox, 'cli.cjs'), 'init', '--yes']);
  expect(filesUnder(runtimeFile(sandbox, 'node_modules'))).toEqual(files);
  expect(await sqliteCheck(sandbox)).toMatchObject({ status: 'ok' });
});

test('without SQLite the install goes on, and doctor gives the fix', async () => {
  const sandbox = scratch();
  const bare = join(sandbox.root, 'bare');
  cpSync(dirname(TFORGE), bare, { recursive: true });
  const init = await sandbox.run(process.execPath, [join(bare, 'tforge.cjs'), 'init', '--yes']);
  expect(init.stdout).toContain('from its next session');
  expect(await sqliteCheck(sandbox)).toMatchObject({
    status: 'warn',
    detail: expect.stringContaining('install scripts allowed'),
  });
});
