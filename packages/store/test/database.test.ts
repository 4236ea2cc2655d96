import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase, readJsonLines, UnreadableDatabaseError } from '../src/index.ts';

const migrations = ['CREATE TABLE notes (text)', 'ALTER TABLE notes ADD COLUMN rank DEFAULT 1'];

function newFile() {
  const folder = mkdtempSync(join(tmpdir(), 'store-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'a file');
}

function notesIn(file, schema) {
  const database = openDatabase(file, schema);
  const notes = database.prepare('SELECT * FROM notes').all();
  database.close();
  return notes;
}

test('a database is private, and keeps its rows through a migration', () => {
  const file = newFile();
  openDatabase(file, { migrations: migrations.slice(0, 1) })
    .exec("INSERT INTO notes VALUES ('a')")
    .close();
  expect(notesIn(file, { migrations })).toEqual([{ text: 'a', rank: 1 }]);
  if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
});

test('a migration that fails changes nothing', () => {
  const file = newFile();
  expect(() => openDatabase(file, { migrations: [migrations[0], 'NONSENSE'] })).toThrow('syntax');
  expect(notesIn(file, { migrations })).toEqual([]);
});

test('a damaged or newer database is replaced only if it is disposable', () => {
  const [newer, damaged] = [newFile(), newFile()];
  openDatabase(newer, { migrations: [...migrations, 'SELECT 1'] }).close();
  writeFileSync(damaged, 'not a database '.repeat(500));
  for (const file of [newer, damaged]) {
    expect(() => openDatabase(file, { migrations })).toThrow(UnreadableDatabaseError);
    expect(notesIn(file, { migrations, isDisposable: true })).toEqual([]);
  }
});

test('a torn line of an append-only file is passed over', () => {
  const file = newFile();
  expect(readJsonLines(file)).toEqual([]);
  writeFileSync(file, '{"a":1}\r\nnull\n{"a":\n{"a":2}');
  expect(readJsonLines(file)).toEqual([{ a: 1 }, { a: 2 }]);
});
