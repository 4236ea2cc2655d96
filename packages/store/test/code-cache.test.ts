import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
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

const SOURCE = new URL('../src/code-cache.ts', import.meta.url).href;
const LONG_ENOUGH = `/*${' '.repeat(5000)}*/`;

function project() {
  const root = mkdtempSync(join(tmpdir(), 'tf cache '));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const home = join(root, 'home');
  const write = (name, code) => writeFileSync(join(root, name), code + LONG_ENOUGH);
  write('main.cjs', "exports.word = require('./part.cjs').word + require('node:path').sep.length;");
  write('part.cjs', "exports.word = 'one';");
  const script = `import { requireCached } from '${SOURCE}';
    console.log(requireCached(${JSON.stringify(join(root, 'main.cjs'))}).word);`;
  const run = () => {
    const args = ['--import', 'tsx', '--input-type=module', '-e', script];
    const { stdout, stderr } = spawnSync(process.execPath, args, { env: { TFORGE_HOME: home } });
    return `${stdout}${stderr}`.trim();
  };
  const folder = join(home, 'compiled');
  const caches = () => readdirSync(folder).map((name) => join(folder, name));
  return { root, home, folder, write, run, caches };
}

test('a second run takes the caches that the first one saved', () => {
  const { home, run, caches } = project();
  mkdirSync(home);
  expect(run()).toBe('one1');
  const saved = caches().map((file) => statSync(file).ino);
  expect(saved).toHaveLength(2);
  expect(run()).toBe('one1');
  expect(caches().map((file) => statSync(file).ino)).toEqual(saved);
});

test('a file that changed and kept its length runs as it now is', () => {
  const { home, run, write } = project();
  mkdirSync(home);
  run();
  write('part.cjs', "exports.word = 'two';");
  expect(run()).toBe('two1');
});

test('a damaged cache is replaced, and old ones go once there are too many', () => {
  const { home, folder, run, caches } = project();
  mkdirSync(home);
  run();
  const own = caches();
  for (const file of own) writeFileSync(file, 'damaged');
  writeFileSync(join(folder, 'of-an-old-build.tf-code'), Buffer.alloc(40e6));
  expect(run()).toBe('one1');
  expect(caches()).toEqual(own);
  expect(own.filter((file) => statSync(file).size < 100)).toEqual([]);
});

test('it makes no data folder of its own', () => {
  const { root, run } = project();
  expect(run()).toBe('one1');
  expect(readdirSync(root)).toEqual(['main.cjs', 'part.cjs']);
});

test('a cache that is damaged behind a sound header is not run', () => {
  const { home, run, caches } = project();
  mkdirSync(home);
  run();
  for (const file of caches()) writeFileSync(file, readFileSync(file).fill(0, 100));
  expect(run()).toBe('one1');
});

test('other files in its folder stay, whatever their size', () => {
  const { folder, run, caches } = project();
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'program'), Buffer.alloc(40e6));
  run();
  expect(caches()).toContain(join(folder, 'program'));
});
