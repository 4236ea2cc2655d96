import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callersOf, filesOf, project } from './support.ts';

const CODE = 'export function run() {}';

test('respects ignore files, globs and denials, and skips what is not source', async () => {
  const kept = ['keep.gen.ts', 'lib/build/a.ts', 'lib/tmp/a.ts', 'src/a.ts'];
  const left = [
    'a.gen.ts',
    'tmp/a.ts',
    'src/own.ts',
    'node_modules/x/a.ts',
    'dist/a.ts',
    'build/a.ts',
    'env/a.ts',
    'old/a.ts',
    'secret.ts',
    'local.ts',
  ];
  const { map, open, git, write } = project(
    {
      ...Object.fromEntries([...kept, ...left].map((file) => [file, CODE])),
      '.gitignore': '\uFEFF*.gen.ts\r\n!keep.gen.ts\r\ntmp/\r\n',
      'lib/.gitignore': '!tmp/',
      'src/.ignore': '/own.ts',
      'env/pyvenv.cfg': '',
    },
    { exclude: ['old'], isDenied: (path) => path.endsWith('secret.ts') },
  );
  git('init');
  write({ '.git/info/exclude': 'local.ts' });
  const definers = async (one) => (await one.sym('run')).results.map(({ file }) => file);
  expect(await definers(map)).toEqual(kept);
  for (const file of ['a.gen.ts', 'secret.ts', 'old/a.ts', '.git/config', 'node_modules/x/a.ts'])
    await expect(map.file(file)).rejects.toMatchObject({ code: 'denied' });
  expect(await definers(open({ include: ['dist/**', 'src/*.{ts,js}'] }))).toEqual([
    'dist/a.ts',
    'src/a.ts',
  ]);
  expect(await definers(map)).toEqual(kept);
});

test("respects the ignore file that git's settings name, also through an include", async () => {
  const { map, git, write, outside } = project({
    'a.ts': CODE,
    'mine.ts': CODE,
    '../my ignores': 'mine.ts',
  });
  git('init');
  expect(await filesOf(map)).toEqual(['a.ts', 'mine.ts']);
  write({ '.git/more': `[core]\n\texcludesFile = ${JSON.stringify(join(outside, 'my ignores'))}` });
  git('config', 'include.path', 'more');
  expect(await filesOf(map)).toEqual(['a.ts']);
});

test('keeps worktrees apart', async () => {
  const { map, open, root, git, commit, write } = project({ 'a.ts': CODE, 'build/tracked.ts': '' });
  commit();
  git('worktree', 'add', 'inner');
  write({ 'inner/a.ts': 'export function branch() {}' });
  expect(await filesOf(map)).toEqual(['a.ts', 'build/tracked.ts']);
  const inner = open({ roots: [join(root, 'inner')] });
  expect((await inner.sym('branch')).total).toBe(1);
  await expect(inner.sym('run')).rejects.toMatchObject({ code: 'unknown-symbol' });
});

test('serves several roots, and resolves across them', async () => {
  const { open, root, outside } = project({
    'use.ts': "import { run } from 'lib'; import * as near from '../lib';\nrun();\nnear.run();",
    '../lib/package.json': { name: 'lib' },
    '../lib/index.ts': CODE,
  });
  const map = open({ roots: [root, join(outside, 'lib')] });
  expect((await map.callers('../lib/index.ts#run')).results.map(({ line }) => line)).toEqual([
    2, 3,
  ]);
});

test('refuses paths and links that lead outside, and survives a loop of links', async () => {
  const { map, root, outside, open } = project({
    'a.ts': CODE,
    '../away/b.ts': 'export function hidden() {}',
  });
  symlinkSync(join(outside, 'away'), join(root, 'folder'));
  symlinkSync(join(outside, 'away/b.ts'), join(root, 'file.ts'));
  symlinkSync(join(outside, 'unborn.ts'), join(root, 'dangling.ts'));
  symlinkSync(root, join(root, 'loop'));
  symlinkSync('self', join(root, 'self'));
  expect(await filesOf(map)).toEqual(['a.ts']);
  for (const path of [
    '../away/b.ts',
    'file.ts',
    'folder/b.ts',
    'folder/new.ts',
    join(outside, 'away'),
  ])
    expect(() => map.locate(path)).toThrow('leads outside');
  for (const path of ['dangling.ts', 'self'])
    expect(() => map.locate(path)).toThrow('leads nowhere');
  await expect(map.slice('file.ts#hidden')).rejects.toMatchObject({ code: 'outside' });
  expect(map.locate('loop/loop/new/b.ts').file).toBe('new/b.ts');
  for (const bad of [homedir(), '/']) expect(() => open({ roots: [bad] })).toThrow('home folder');
  expect(() => open({ roots: [join(root, 'a.ts')] })).toThrow('not a folder');
});

test('answers in part for broken, huge, binary and minified files', async () => {
  const { map, open } = project(
    {
      'broken.ts': `${CODE}\nfunction (((\n`,
      'huge.ts': `export function big() {}${' '.repeat(50_000)}`,
      'binary.ts': Buffer.from([0x47, 0, 1, 2]),
      'bundle.js': 'var a=1;'.repeat(4000),
    },
    { maxFileBytes: 40_000 },
  );
  expect(await map.index()).toMatchObject({
    withSyntaxErrors: ['broken.ts'],
    skipped: [
      { file: 'binary.ts', reason: 'binary' },
      { file: 'bundle.js', reason: 'minified' },
      { file: 'huge.ts', reason: 'too large' },
    ],
  });
  expect(await map.file('broken.ts')).toMatchObject({
    symbols: [{ name: 'run' }],
    errors: [{ line: 2 }],
  });
  await expect(map.file('binary.ts')).rejects.toThrow('binary');
  expect((await open({ maxFileBytes: 60_000 }).sym('big')).total).toBe(1);
  await expect(open({ maxFiles: 3 }).tree()).rejects.toMatchObject({ code: 'too-many-files' });
});

test.each([
  ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('a file with %s gives the same answers', async (_, save) => {
  const { map } = project({ 'a.PY': save('# 😀 é\ndef run():\n    pass\ndef use(): run()\n') });
  expect((await map.slice('run')).results).toMatchObject([
    { firstLine: 1, line: 2, endLine: 3, signature: 'def run()' },
  ]);
  expect((await map.callers('run')).results).toMatchObject([{ line: 4, text: 'def use(): run()' }]);
});

test.each([
  ['overwritten', (bytes) => bytes.fill(7)],
  ['cut short', (bytes) => bytes.subarray(0, 5000)],
  ['damaged past its header', (bytes) => bytes.fill(7, 8192)],
  [
    'garbled inside a row',
    (bytes) => Buffer.from(bytes.toString('latin1').replaceAll('"kind"', '}}}}}}'), 'latin1'),
  ],
])('an index that was %s is rebuilt', async (_, damage) => {
  const { map, open } = project({ 'a.ts': CODE });
  const { database } = await map.index();
  map.close();
  writeFileSync(database, damage(readFileSync(database)));
  expect((await open().sym('run')).total).toBe(1);
});

test('parses only what changed, and keeps its index private and outside', async () => {
  const { map, open, root, write } = project({ 'a.ts': CODE, 'b.ts': CODE });
  const { parsed, database } = await map.index();
  expect([parsed, statSync(database).mode & 0o077, readdirSync(root)]).toEqual([
    2,
    0,
    ['a.ts', 'b.ts'],
  ]);
  write({ 'a.ts': CODE, 'b.ts': `${CODE}\n` });
  expect((await open().index()).parsed).toBe(1);
  expect((await map.index()).parsed).toBe(0);
  expect((await map.index({ rebuild: true })).parsed).toBe(2);
});

test.each([true, false])(
  'sees an edit that keeps the size and the time (watch: %s)',
  async (watch) => {
    const { map, root, write } = project({ 'a.ts': 'function aaa() {}' }, { watch });
    utimesSync(join(root, 'a.ts'), 1, 1);
    await setTimeout(60);
    await map.index();
    write({ 'a.ts': 'function bbb() {}' });
    utimesSync(join(root, 'a.ts'), 1, 1);
    expect((await map.sym('bbb')).total).toBe(1);
  },
);

test('a change to a config file changes what an import leads to', async () => {
  const paths = (file) => ({ 'tsconfig.json': { compilerOptions: { paths: { x: [file] } } } });
  const { map, write } = project(
    { ...paths('./a.ts'), 'a.ts': CODE, 'b.ts': CODE, 'use.ts': "import { run } from 'x'; run()" },
    { watch: true },
  );
  expect(await callersOf(map, 'b.ts#run')).toEqual([]);
  write(paths('./b.ts'));
  expect(await callersOf(map, 'b.ts#run')).toEqual(['use.ts:(top level)']);
});

test('after any changes, a long-lived map answers as a new one does', async () => {
  const folder = fc.constantFrom('a', 'b', 'a/c');
  const change = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constant('write'), folder, fc.nat(2), fc.nat(9)) },
    fc.tuple(fc.constantFrom('remove', 'move', 'ignore', 'pause'), folder, folder),
  );
  const property = fc.asyncProperty(
    fc.array(fc.array(change, { maxLength: 3 }), { minLength: 4, maxLength: 6 }),
    async (rounds) => {
      const { map, open, root, outside, write } = project({}, { watch: true });
      const remove = (path) => rmSync(join(root, path), { recursive: true, force: true });
      const actions = {
        write: (path, file, name) => write({ [`${path}/${file}.js`]: `function f${name}() {}` }),
        remove,
        move(from, to) {
          mkdirSync(join(root, from), { recursive: true });
          renameSync(join(root, from), join(outside, 'moving'));
          remove(to);
          mkdirSync(join(root, to, '..'), { recursive: true });
          renameSync(join(outside, 'moving'), join(root, to));
        },
        ignore: (path) => write({ '.gitignore': path }),
        pause: () => setTimeout(30),
      };
      for (const [round, changes] of rounds.entries()) {
        for (const [action, ...args] of changes) await actions[action](...args);
        const answer = await map.tree();
        const fresh = open({ watch: false, databaseFolder: join(outside, `fresh ${round}`) });
        expect(answer).toEqual(await fresh.tree());
        fresh.close();
      }
      map.close();
    },
  );
  await fc.assert(property, { seed: 5, numRuns: 15 });
});

test('an impatient query answers during the first index, and says so', async () => {
  const files = Array.from({ length: 600 }, (_, index) => [
    `m${index}.js`,
    `export function f${index}() {}`,
  ]);
  const { map } = project(
    { ...Object.fromEntries(files), 'z.js': "import { f599 } from './m599.js'; f599();" },
    { patienceMs: 0 },
  );
  const early = await map.callers('f599');
  expect(early).toMatchObject({ indexing: { total: 601 }, results: [{ file: 'z.js' }] });
  await map.index();
  expect(await map.callers('f599')).toEqual({ ...early, indexing: undefined });
});

test('closing stops an index that is under way', async () => {
  const { map } = project({ 'a.ts': CODE });
  const pending = map.index();
  map.close();
  await expect(pending).rejects.toMatchObject({ code: 'closed' });
});
