import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { noisyScript, TFORGE } from '@tf/bench';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { scratch } from '../support.ts';
import { dataPath, ok } from './support.ts';

const runIn = async ({ env }, cwd, ...args) =>
  (await execa(process.execPath, [TFORGE, ...args], { cwd, env, extendEnv: false })).stdout;

test("gc takes a deleted project's undo records, and compiled code that is old", async () => {
  const sandbox = scratch();
  const side = join(sandbox.root, 'side');
  sandbox.write(join(side, 'a.ts'), 'function f() {}\n');
  await runIn(sandbox, side, 'edit', 'replace', 'f', '--text', 'function f(a) {}');
  expect(readdirSync(dataPath(sandbox, 'projects'))).toHaveLength(1);
  const compiled = sandbox.write(dataPath(sandbox, 'compiled', 'old'), 'code');
  utimesSync(compiled, 0, 0);
  rmSync(side, { recursive: true });
  await ok(sandbox, ['gc']);
  expect([dataPath(sandbox, 'projects'), compiled].filter((path) => existsSync(path))).toEqual([]);
});

test('purge takes what exec stashed here, unless another project points to it too', async () => {
  const sandbox = scratch();
  const other = join(sandbox.root, 'other');
  mkdirSync(other);
  const stash = async (cwd, steps) =>
    /tforge show (\w+)/.exec(
      await runIn(sandbox, cwd, 'exec', '--', 'node', '-e', noisyScript(steps)),
    )[1];
  await stash(sandbox.project, 200);
  const [shared] = await Promise.all([stash(sandbox.project, 300), stash(other, 300)]);
  await ok(sandbox, ['purge', '--yes']);
  expect(readdirSync(dataPath(sandbox, 'stash'))).toEqual([`tf-${shared}.txt`]);
});

test("gc takes only what tforge named, and follows no link out of a killed run's copy", async () => {
  const sandbox = scratch();
  const aged = (...names) => {
    const file = sandbox.write(dataPath(sandbox, ...names), '');
    utimesSync(file, 0, 0);
    return file;
  };
  const own = [
    'projects/0123456789/edits/0000000001-a.json',
    'memory/shop-0123456789/handoffs/a.json',
    'memory/shop-0123456789/briefs/tf-draft-1-a.tmp',
    'backups/2020-01-01-01234567-settings.json',
    'habits/0123456789.json',
    'ledger/2020-01-01.jsonl',
    'forge/01234567/0/a.ts',
  ].map((name) => aged(name));
  const others = [
    'projects/shop/a.json',
    'backups/taxes.zip',
    'ledger/accounts.jsonl',
    'memory/shop-0123456789/notes-backup.jsonl',
  ].map((name) => aged(name));
  symlinkSync(
    dataPath(sandbox, 'projects/shop'),
    dataPath(sandbox, 'forge/01234567/link'),
    'junction',
  );
  utimesSync(dataPath(sandbox, 'forge/01234567'), 0, 0);
  sandbox.write('.tforge.json', '{ broken');
  await ok(sandbox, ['gc']);
  expect([...own, ...others].filter((file) => existsSync(file))).toEqual(others);
});
