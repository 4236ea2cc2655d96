import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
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
