import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { bash, TFORGE } from '@tf/bench';
import { describe, expect, onTestFinished, test } from 'vitest';
import { shop } from '../code-support.ts';
import { record } from '../memory/support.ts';
import { ALLOW, filesUnder, results } from '../support.ts';
import { dataFile, dataPath, expectNoProcess, notesOf, ok, SLOW } from './support.ts';

const Sqlite = createRequire(new URL('../../../../packages/store/', import.meta.url))(
  'better-sqlite3',
);

const NOTES = ['Deploys go out on Mondays', 'Invoices round half to even'];
const PAGE = 4096;

/** Each database, with a command that reads it and what that must go on saying. */
const READERS = [
  ['notes.db', 'notes', /Deploys go out on Mondays/],
  ['sessions.db', 'recall refund', /aaaaaaaa .*refund is late/],
  ['usage.db', 'meter daily --json', /"outputTokens": ?(?:9|18)\b/],
  ['maps', 'map callers withTax', /src\/cart\.ts:6 Cart\.total/],
];

const databaseOf = (sandbox, name) =>
  name === 'maps'
    ? filesUnder(dataPath(sandbox, name)).find((file) => file.endsWith('.db'))
    : dataFile(sandbox, name);

async function stocked() {
  const sandbox = await shop();
  record(sandbox, 'aaaaaaaa-1', [{ ask: 'The refund is late', reply: 'A queue was stuck.' }]);
  for (const note of NOTES) await ok(sandbox, ['remember', note]);
  for (const [, command] of READERS.slice(1)) await ok(sandbox, command.split(' '));
  return sandbox;
}

async function expectAnswers(sandbox) {
  const reading = READERS.map(async ([, command, answer]) =>
    expect(await ok(sandbox, command.split(' '))).toMatch(answer),
  );
  await Promise.all(reading);
}

const rewrite = (change) => (file) => writeFileSync(file, change(readFileSync(file)));

test.each([
  ['overwritten', rewrite(() => 'not a database '.repeat(500))],
  ['damaged past its first page', rewrite((bytes) => bytes.fill(7, PAGE))],
  ['zeroed in its second page', rewrite((bytes) => bytes.fill(0, PAGE, 2 * PAGE))],
  ['cut in half', rewrite((bytes) => bytes.subarray(0, bytes.length >> 1))],
  ['emptied', rewrite(() => '')],
  ['deleted', rmSync],
])('with every database %s, each answers again and no note is lost', SLOW, async (_, damage) => {
  const sandbox = await stocked();
  await ok(sandbox, ['remember', 'Deploys go out on Fridays', '--supersedes', '1']);
  await ok(sandbox, ['remember', 'Deploys go out on Mondays', '--supersedes', '3']);
  await ok(sandbox, ['remember', 'A note to forget']);
  await ok(sandbox, ['forget', '4']);
  const before = await ok(sandbox, ['notes', '--all', '--json']);
  for (const [name] of READERS) damage(databaseOf(sandbox, name));
  await expectAnswers(sandbox);
  expect(await ok(sandbox, ['notes', '--all', '--json'])).toBe(before);
  await ok(sandbox, ['remember', 'Zones are in UTC']);
  expect(await notesOf(sandbox)).toEqual([...NOTES, 'Zones are in UTC']);
});

test('eight writers that meet one damaged notebook lose nothing', SLOW, async () => {
  const sandbox = await stocked();
  writeFileSync(databaseOf(sandbox, 'notes.db'), 'not a database '.repeat(500));
  const added = 'ant bee cat dog eel fox gnu hen'.split(' ');
  await Promise.all(added.map((text) => ok(sandbox, ['remember', text])));
  expect(await notesOf(sandbox)).toEqual([...NOTES, ...added]);
});

test.each([
  ['is writing to', 'BEGIN IMMEDIATE'],
  ['has shut everyone out of', 'PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE'],
])('while another program %s every database, the agent gets its answers', SLOW, async (_, lock) => {
  const sandbox = await (await stocked()).install();
  record(sandbox, 'bbbbbbbb-1', [{ ask: 'The parcel is lost', reply: 'It went north.' }]);
  sandbox.write(
    'src/new.ts',
    "import { withTax } from './price';\nconst fresh = () => withTax(1);\n",
  );
  const holders = READERS.map(([name]) => new Sqlite(databaseOf(sandbox, name)).exec(lock));
  const release = () => holders.map((holder) => holder.close());
  onTestFinished(() => void release());
  const commands = ['recall parcel invoices', 'map callers withTax', 'remember Zones are in UTC'];
  const model = await sandbox.serve({ main: commands.map((one) => [bash(`tforge ${one}`)]) });
  const [session, usage] = await Promise.all([
    sandbox.prompt('go', ALLOW, { timeoutMs: 200_000 }),
    ok(sandbox, ['meter', 'daily', '--json']),
  ]);
  expect([session.result, JSON.parse(usage).totals.outputTokens >= 18]).toEqual(['done', true]);
  expect(results(model.sent().at(-1))).toEqual([
    expect.stringMatching(/Invoices round half to even[\s\S]*The parcel is lost/),
    expect.stringContaining('src/new.ts:2 fresh'),
    expect.stringMatching(/notes\.db could not be written: another program keeps it locked/),
  ]);
  release();
  expect(await notesOf(sandbox)).toEqual(NOTES);
  await expectNoProcess(sandbox);
});

// SQLite writes from native code, where only a tracer can stop it.
describe.runIf(spawnSync('strace', ['-o', '/dev/null', 'true']).status === 0)(
  'killed in SQLite',
  () => {
    test.each([
      ['notes.db', (n) => ['remember', `Rule${n} holds`]],
      ['sessions.db', () => ['recall', 'refund']],
      ['usage.db', () => ['meter', 'daily']],
      ['maps', () => ['map', 'index']],
    ])('%s stays sound, and keeps what it had', SLOW, async (name, argsFor) => {
      const sandbox = await stocked();
      const file = databaseOf(sandbox, name);
      let kills = 0;
      // Its writes go to the journal first and then to the file, and the steps reach both.
      for (let nth = 1; ; nth += 1 + (nth >> 1)) {
        record(sandbox, `session-${nth}`, [{ ask: `Question ${nth}`, reply: 'An answer.' }]);
        sandbox.write(`src/more${nth}.ts`, `export function more${nth}() {}\n`);
        const trace = [
          '-o',
          join(sandbox.root, 'trace'),
          '-e',
          'trace=pwrite64',
          '-e',
          `inject=pwrite64:signal=KILL:when=${nth}`,
        ];
        const only = ['-P', file, '-P', `${file}-wal`];
        const { signal } = await sandbox.run('strace', [
          ...trace,
          ...only,
          process.execPath,
          TFORGE,
          ...argsFor(nth),
        ]);
        if (!signal) break;
        kills++;
        const [, command, answer] = READERS.find(([one]) => one === name);
        const { stdout, stderr } = await sandbox.tforge(command.split(' '));
        expect([stdout, stderr]).toEqual([
          expect.stringMatching(name === 'usage.db' ? /outputTokens/ : answer),
          '',
        ]);
        const database = new Sqlite(file);
        expect(database.pragma('integrity_check', { simple: true })).toBe('ok');
        database.close();
      }
      expect(kills).toBeGreaterThan(2);
      expect(filesUnder(dataPath(sandbox)).filter((one) => one.includes('.damaged'))).toEqual([]);
    });
  },
);
