import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { appendPrivate, exclusively, readJsonLines, writeUserFile } from '../src/index.ts';

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'store-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const endedPid = () => spawnSync(process.execPath, ['-e', '0']).pid;

test('a torn line does not take the next one with it', () => {
  const file = join(newFolder(), 'a.jsonl');
  writeFileSync(file, '{"a":1}\n{"a":');
  appendPrivate(file, '{"a":2}');
  expect(readJsonLines(file)).toEqual([{ a: 1 }, { a: 2 }]);
});

test("a user's file keeps its mode, and a killed writer's draft goes", () => {
  const folder = newFolder();
  const file = join(folder, 'run.sh');
  writeFileSync(file, 'old');
  chmodSync(file, 0o777);
  const { mode } = statSync(file);
  writeFileSync(join(folder, `tf-draft-${endedPid()}-a.tmp`), 'ne');
  writeUserFile(file, 'new');
  expect([readdirSync(folder), readFileSync(file, 'utf8'), statSync(file).mode]).toEqual([
    ['run.sh'],
    'new',
    mode,
  ]);
});

test('a lock is not held by a killed process, nor after its work has failed', () => {
  const folder = newFolder();
  writeFileSync(join(folder, `tf-lock-a-${endedPid()}-a.tmp`), '');
  expect(() => exclusively(folder, 'a', () => JSON.parse('{'))).toThrow(SyntaxError);
  expect(readdirSync(folder)).toEqual([]);
});

const isPosix = process.platform !== 'win32';

test.runIf(isPosix)('a link to a file that is not there yet stays a link', () => {
  const folder = newFolder();
  symlinkSync('dotfiles/a.json', join(folder, 'a.json'));
  writeUserFile(join(folder, 'a.json'), '{}');
  expect(lstatSync(join(folder, 'a.json')).isSymbolicLink()).toBe(true);
  expect(readFileSync(join(folder, 'dotfiles/a.json'), 'utf8')).toBe('{}');
});

test.runIf(isPosix)('a pipe is not replaced by a file', () => {
  const pipe = join(newFolder(), 'pipe');
  spawnSync('mkfifo', [pipe]);
  expect(() => writeUserFile(pipe, 'text')).toThrow('is not an ordinary file');
  expect(statSync(pipe).isFIFO()).toBe(true);
});

test.runIf(process.getuid?.() === 0)("a colleague's file keeps the group that both are in", () => {
  const [colleague, user, team] = [60_001, 60_002, 60_003];
  const folder = newFolder();
  const file = join(folder, 'shared.ts');
  writeFileSync(file, 'old');
  chownSync(file, colleague, team);
  chmodSync(file, 0o660);
  chmodSync(folder, 0o777);
  const script = `import { writeUserFile } from '${new URL('../src/files.ts', import.meta.url)}';
    process.setgroups([${team}]); process.setgid(${user}); process.setuid(${user});
    writeUserFile(process.argv[1], 'new');`;
  spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script, file]);
  expect(statSync(file)).toMatchObject({ uid: user, gid: team, mode: 0o100660 });
});
