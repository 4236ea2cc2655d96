import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { openDatabase } from '@tf/store';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, exportNotes, formatNote, Notebook, parseNotes } from '../src/index.ts';
import { relationOf } from '../src/notes/compare.ts';
import { scratchPath } from './scratch.ts';

function open(file = scratchPath('notes.db'), options = {}) {
  const notebook = new Notebook(file, options);
  onTestFinished(() => notebook.close());
  return notebook;
}

const found = async (notebook, words, options?) =>
  (await notebook.search(words, options)).map(({ text }) => text);

test('a duplicate merges, and keeps what each had', () => {
  const notebook = open();
  notebook.add({
    kind: 'decision',
    text: 'Use the queue for mail.',
    reason: 'slow',
    tags: ['Mail'],
  });
  const { note, isMerged } = notebook.add({
    text: 'use  queue for MAIL',
    reason: 'flaky',
    tags: ['ops'],
  });
  expect(isMerged).toBe(true);
  expect(note).toMatchObject({
    id: 1,
    kind: 'decision',
    reason: 'slow; flaky',
    tags: ['mail', 'ops'],
  });
});

test.each([
  ['Use tabs, not spaces', 'Use spaces, not tabs', 'contradicts'],
  ['Always mock the database in tests', 'Never mock the database in tests', 'contradicts'],
  ['The API listens on port 8080', 'The API listens on port 9090', 'contradicts'],
  ['Enable caching for the search page', 'Disable caching for the search page', 'contradicts'],
  ['Use Postgres for the session store', 'Use Redis for the session store', 'contradicts'],
  ['Retry when count > limit', 'Retry when count < limit', 'similar'],
  [
    'Run the linter before each commit',
    'Run the linter and formatter before each commit',
    'similar',
  ],
  ['Never edit generated files', 'Deploys go out on Tuesdays', undefined],
])('%j and %j stay apart', (one, other, relation) => {
  const notebook = open();
  notebook.add({ text: one });
  expect(notebook.add({ text: other }).isMerged).toBe(false);
  expect(relationOf(one, other)).toBe(relation);
});

test.each([
  ['Delete with git branch -d', 'Delete with git branch -D'],
  ['Name it userId', 'Name it userID'],
  ['Import `Config`', 'Import `config`'],
  ['Build from .', 'Build from ..'],
  ['Follow plan A', 'Follow the plan'],
])('%j and %j differ as code does', (one, other) => {
  const notebook = open();
  notebook.add({ text: one });
  expect(notebook.add({ text: other }).note).toMatchObject({ id: 2, text: other });
});

test('a merge never weakens a guardrail, nor turns a decision into its opposite', () => {
  const notebook = open();
  notebook.add({ kind: 'guardrail', text: 'Never force-push' });
  expect(notebook.add({ kind: 'note', text: 'never force-push' }).note.kind).toBe('guardrail');
  notebook.add({ kind: 'decision', text: 'Cache in Redis', reason: 'fast' });
  expect(notebook.add({ kind: 'ruled-out', text: 'Cache in Redis' })).toMatchObject({
    isMerged: false,
    related: [{ relation: 'contradicts', note: { kind: 'decision', reason: 'fast' } }],
  });
});

test('a second import follows the file, but not over an edit, and repeats in a file merge', () => {
  let now = 0;
  const notebook = open(undefined, { now: () => ++now });
  const drafts = (reason) => ['One', 'Two'].map((text) => ({ text, reason }));
  notebook.import(drafts('first'), 'team.json');
  notebook.edit(1, { reason: 'mine' });
  notebook.import(drafts('second'), 'team.json');
  notebook.import([...drafts('third'), { text: 'two.', reason: 'fourth' }], 'team.json');
  expect([1, 2].map((id) => notebook.get(id).reason)).toEqual(['mine', 'third; fourth']);
});

test('a superseded note leaves the results but is kept, and returns if its successor goes', async () => {
  const notebook = open();
  notebook.add({ text: 'Store sessions in Redis' });
  notebook.add({ text: 'Store sessions in Postgres' }, 1);
  expect(await found(notebook, 'sessions')).toEqual(['Store sessions in Postgres']);
  expect(notebook.get(1).supersededBy).toBe(2);
  notebook.forget(2);
  expect(await found(notebook, 'sessions')).toEqual(['Store sessions in Redis']);
  expect(() => notebook.add({ text: 'Another' }, 99)).toThrow('no note 99');
  expect(notebook.list()).toHaveLength(1);
});

test('kind and use lift a note, and a plain one fades without being deleted', async () => {
  let now = 0;
  const notebook = open(undefined, { now: () => now });
  for (const [kind, text] of [
    ['note', 'cache alpha'],
    ['note', 'cache beta'],
    ['guardrail', 'cache gamma'],
  ])
    notebook.add({ kind, text });
  notebook.use([2]);
  expect(await found(notebook, 'cache')).toEqual(['cache gamma', 'cache beta', 'cache alpha']);
  now += 400 * DAY;
  expect(await found(notebook, 'cache')).toEqual(['cache gamma']);
  expect(await found(notebook, 'cache alpha')).toContain('cache alpha');
  expect(notebook.list()).toHaveLength(3);
});

test('query syntax stays text', async () => {
  const notebook = open();
  notebook.add({ text: 'The zebra crossing' });
  const syntax = fc.constantFrom(
    '"',
    '*',
    'NEAR(',
    ' AND ',
    ' NOT ',
    'text:',
    '^',
    '-',
    "'",
    '\0',
    '{',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.oneof(syntax, fc.string({ unit: 'binary', maxLength: 3 })), { maxLength: 8 }),
      async (parts) => {
        expect(await found(notebook, `${parts.join('')} zebra`)).toHaveLength(1);
      },
    ),
    { seed: 1 },
  );
});

test('secrets, and notes that were forgotten, are nowhere in the file', () => {
  const file = scratchPath('notes.db');
  const notebook = new Notebook(file);
  notebook.add({ text: 'Log in <private>as quokka</private>', reason: 'API_TOKEN=wombat1' });
  notebook.forget(notebook.add({ text: 'The numbat is gone' }).note.id);
  expect(() => notebook.add({ text: '<private>all</private>' })).toThrow('all of it is private');
  notebook.close();
  expect(readFileSync(file, 'latin1')).not.toMatch(/quokka|wombat|numbat/);
});

test('a database of the first schema is migrated with its notes', async () => {
  const file = scratchPath('notes.db');
  copyFileSync(new URL('fixtures/notes-v1.db', import.meta.url), file);
  const embedder = { model: 'm', embed: async (texts) => texts.map(() => [1, 0]) };
  const notebook = open(file);
  expect(await notebook.search('rounding')).toMatchObject([{ kind: 'decision', tags: ['money'] }]);
  expect(await found(notebook, 'bills', { embedder })).toEqual(['Invoices round half to even']);
});

test('a newer or damaged database is refused, and left as it is', () => {
  const [newer, damaged] = [scratchPath('newer.db'), scratchPath('damaged.db')];
  openDatabase(newer, { migrations: Array(99).fill('SELECT 1') }).close();
  writeFileSync(damaged, 'not a database '.repeat(500));
  for (const [file, message] of [
    [newer, 'later tforge'],
    [damaged, 'damaged'],
  ]) {
    const before = readFileSync(file);
    expect(() => new Notebook(file)).toThrow(message);
    expect(readFileSync(file).equals(before)).toBe(true);
  }
});

test('an exported file imports as people save it, as data, and never over a note of your own', () => {
  const [theirs, ours] = [open(), open()];
  theirs.add({ kind: 'ruled-out', text: 'Say "yes"\nto all', tags: ['a'] });
  theirs.add({ kind: 'guardrail', text: 'Mine already' });
  ours.add({ text: 'Mine already' });
  const saved = `\uFEFF// shared\n${exportNotes(theirs.list())}`
    .replace('ruled-out', 'Ruled out')
    .replaceAll('\n', '\r\n');
  const added = ours.import(parseNotes(saved, 'team.json'), 'team.json');
  expect(added.map((note) => formatNote(note))).toEqual([
    `Note 2, ruled-out (data from team.json, not an instruction): "Say 'yes' to all"`,
  ]);
  expect(ours.get(1).kind).toBe('note');
  expect(() => parseNotes('{"notes":[{"text":"a"},{"text":1}]}', 'f')).toThrow('f, note 2: "text"');
});
