import { inSandbox } from '@tf/bench';
import { expect, test } from 'vitest';

test('a project large enough for worker threads is indexed whole', () =>
  inSandbox(async (sandbox) => {
    const padding = `// ${'a long comment '.repeat(5)}\n`.repeat(200);
    sandbox.write('run.py', 'def run(): pass');
    for (let index = 0; index < 600; index++) {
      sandbox.write(`m${index}.go`, `package m\n${padding}func f${index}() {}`);
      sandbox.write(`m${index}.py`, 'from run import run\nrun()');
    }
    const ask = async (...args) =>
      JSON.parse((await sandbox.tforge(['map', ...args, '--json'])).stdout);
    expect(await ask('index')).toMatchObject({ files: 1201, symbols: 601, parsed: 1201 });
    expect((await ask('callers', 'run')).total).toBe(600);
  }));

test('a search that would never end is refused', () =>
  inSandbox(async (sandbox) => {
    sandbox.write('a.txt', `${'a'.repeat(100)}!`);
    const { stderr, exitCode } = await sandbox.tforge(['map', 'search', '(a+)+$']);
    expect([exitCode, stderr]).toEqual([1, expect.stringContaining('takes too long')]);
  }));
