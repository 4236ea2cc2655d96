import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { join } from 'node:path';
import { noisyScript, TFORGE } from '@tf/bench';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { filesUnder, scratch } from '../support.ts';
import { dataFile, dataPath, notesOf, ok } from './support.ts';

const DAY = 86_400_000;

const runIn = async ({ env }, cwd, ...args) =>
  (await execa(process.execPath, [TFORGE, ...args], { cwd, env, extendEnv: false })).stdout;

test("gc takes a deleted project's undo records, and compiled code that is old", async () => {
  const sandbox = scratch();
  const side = join(sandbox.root, 'side');
  sandbox.write(join(side, 'a.ts'), 'function f() {}\n');
  await runIn(sandbox, side, 'edit', 'replace', 'f', '--text', 'function f(a) {}');
  expect(readdirSync(dataPath(sandbox, 'projects'))).toHaveLength(1);
  const compiled = sandbox.write(dataPath(sandbox, 'compiled', 'old.tf-code'), 'code');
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
    'compiled/main.o',
    'stash/tf-plan.out',
    'extract/2020-01-01.csv',
    'maps/world-root',
    'maps/world.png',
    'forge/20200101/minutes.txt',
    'ledger/accounts.jsonl',
    'memory/shop-0123456789/notes-backup.jsonl',
  ].map((name) => aged(name));
  symlinkSync(
    dataPath(sandbox, 'projects/shop'),
    dataPath(sandbox, 'forge/01234567/0/link'),
    'junction',
  );
  utimesSync(dataPath(sandbox, 'forge/01234567'), 0, 0);
  utimesSync(dataPath(sandbox, 'forge/20200101'), 0, 0);
  sandbox.write('.tforge.json', '{ broken');
  await ok(sandbox, ['gc']);
  expect([...own, ...others].filter((file) => existsSync(file))).toEqual(others);
});

function writeAged(sandbox, name, days, content = '') {
  const file = sandbox.write(dataPath(sandbox, name), content);
  const time = new Date(Date.now() - days * DAY);
  utimesSync(file, time, time);
  return file;
}

test('gc empties a folder that is a link to another disk, and leaves the link', async () => {
  const sandbox = scratch();
  const [side, disk] = [join(sandbox.root, 'side'), join(sandbox.root, 'disk')];
  sandbox.write(join(side, 'a.ts'), 'function f() {}\n');
  for (const folder of [disk, dataPath(sandbox)]) mkdirSync(folder, { recursive: true });
  symlinkSync(disk, dataPath(sandbox, 'maps'), 'junction');
  await runIn(sandbox, side, 'map', 'index');
  expect(readdirSync(disk)).not.toEqual([]);
  rmSync(side, { recursive: true });
  await ok(sandbox, ['gc']);
  expect(readdirSync(dataPath(sandbox, 'maps'))).toEqual([]);
});

test('after the clock jumps, the daily gc takes only what was due before', async () => {
  const sandbox = scratch();
  const jump = 3650;
  const [due, fresh] = [40, 2].map((days, n) =>
    writeAged(sandbox, `stash/tf-000000000${n}.txt`, jump + days),
  );
  writeAged(sandbox, 'cleaned', jump, `${Date.now() - jump * DAY}`);
  await ok(sandbox, ['gc', '--auto']);
  expect([due, fresh].filter((file) => existsSync(file))).toEqual([fresh]);
  await ok(sandbox, ['gc', '--auto']);
  expect(existsSync(fresh)).toBe(false);
});

test('a long session whose transcript is out of reach keeps all its stash, or none', async () => {
  const sandbox = scratch();
  const stashFolder = dataPath(sandbox, 'sessions/codex/s');
  const record = { cwd: sandbox.project, stashFolder, transcript: join(sandbox.root, 'gone') };
  const files = [
    writeAged(sandbox, 'sessions/codex/s.json', 50, JSON.stringify(record)),
    writeAged(sandbox, 'sessions/codex/s/tf-0000000001.txt', 50),
    writeAged(sandbox, 'sessions/codex/s/tf-0000000002.txt', 1),
  ];
  await ok(sandbox, ['gc', '--auto']);
  expect(files.filter((file) => existsSync(file))).toEqual(files);
  utimesSync(files[2], 0, 0);
  await ok(sandbox, ['gc', '--auto']);
  expect(files.filter((file) => existsSync(file))).toEqual([]);
});

test('a note that is forgotten after a rebuild is in no file', async () => {
  const sandbox = scratch();
  for (const text of ['The vault is zebra', 'Zones are in UTC'])
    await ok(sandbox, ['remember', text]);
  const database = dataFile(sandbox, 'notes.db');
  sandbox.write(database, readFileSync(database).fill(0, 0, 100));
  expect(await notesOf(sandbox)).toHaveLength(2);
  await ok(sandbox, ['forget', '1']);
  const holdsIt = (file) => readFileSync(file).includes('zebra');
  expect(filesUnder(dataPath(sandbox)).filter(holdsIt)).toEqual([]);
});

test('a rebuild does not bring back a note that was deleted from the database alone', async () => {
  const sandbox = scratch();
  for (const text of ['The vault is zebra', 'Zones are in UTC'])
    await ok(sandbox, ['remember', text]);
  const backup = dataFile(sandbox, 'notes-backup.jsonl');
  const stale = readFileSync(backup);
  await ok(sandbox, ['forget', '1']);
  sandbox.write(backup, stale);
  await ok(sandbox, ['notes']);
  rmSync(dataFile(sandbox, 'notes.db'));
  expect(await notesOf(sandbox)).toEqual(['Zones are in UTC']);
});

test('a damaged database is kept from the day that it is found, until a purge', async () => {
  const sandbox = scratch();
  writeAged(sandbox, 'memory/sessions.db', 90, 'not a database '.repeat(500));
  await sandbox.tforge(['recall', 'refund']);
  const copies = () => filesUnder(dataPath(sandbox)).filter((file) => file.includes('.damaged-'));
  await ok(sandbox, ['gc']);
  expect(copies()).toHaveLength(1);
  await ok(sandbox, ['purge', '--yes']);
  expect(copies()).toEqual([]);
});
