import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { breakSum, CALCULATOR, project, repository } from './support.ts';

test('proj names the stack at the nearest manifest, its scripts and what is missing', async () => {
  const sandbox = project({
    'package.json': `\uFEFF${JSON.stringify({ name: 'app', scripts: { dev: 'vite', lint: 'eslint .' } })}`,
    'pnpm-lock.yaml': '',
    Makefile: 'deploy: build\n\ttrue\nCC := gcc\n',
    'engine/build.zig': '',
  });
  const { text } = await sandbox.kit(['proj'], { env: { PATH: '' } });
  expect(text).toContain('## app, node in .: pnpm\nkit check: pnpm run lint\n');
  expect(text).toContain('Scripts, for pnpm run:\ndev: vite');
  expect(text).toContain('make: deploy\nNOT INSTALLED: pnpm');
  expect(text).toContain('More zig projects: engine');
  expect((await project().kit(['proj'])).text).toContain('No project is in');
});

test('test runs all, those that a change reaches, and those that failed', async () => {
  const sandbox = await repository(CALCULATOR);
  expect(await sandbox.kit(['test'])).toMatchObject({
    exitCode: 0,
    text: expect.stringMatching(/^passed: npm[\s\S]*pass 2/),
  });
  breakSum(sandbox);
  const changed = await sandbox.kit(['test', '--changed']);
  expect(changed.exitCode).toBe(1);
  expect(changed.text).toContain('FAILED (exit 1): node --test test/mean.js\n');
  expect(changed.text).toContain('-1 == 3');
  sandbox.write('src/sum.js', CALCULATOR['src/sum.js']);
  expect((await sandbox.kit(['test', '--failed'])).text).toMatch(
    /^passed: .*mean\.js'?\n[\s\S]*pass 1/,
  );
  expect((await sandbox.kit(['test', '--failed'])).text).toContain('no failure is on record');
});

test('a filter that matches no test, a missing toolchain and a timeout are no pass', async () => {
  const sandbox = project({ ...CALCULATOR, 'go.mod': 'module calc\n' });
  const outcomes = [
    await sandbox.kit(['test', 'nothing', '--stack', 'node']),
    await sandbox.kit(['check', '--stack', 'go'], { env: { PATH: '' } }),
  ];
  sandbox.write('test/slow.js', 'setInterval(() => {}, 1000);');
  outcomes.push(await sandbox.kit(['test', 'test/slow.js', '--timeout', '1']));
  expect(outcomes.map(({ exitCode }) => exitCode)).toEqual([1, 1, 1]);
  expect(outcomes.map(({ text }) => text.split(/[:,]| after/)[0])).toEqual([
    'NO TEST RAN',
    'NOT RUN',
    'TIMED OUT',
  ]);
});

test.skipIf(process.platform === 'win32')(
  "fmt gives the project's formatter the changed files alone",
  async () => {
    const sandbox = await repository({
      ...CALCULATOR,
      '.prettierrc': '{}',
      '.gitignore': 'node_modules',
    });
    const appends = `#!/usr/bin/env node\nfor (const file of process.argv.slice(4)) require('fs').appendFileSync(file, '// formatted');`;
    chmodSync(sandbox.write('node_modules/.bin/prettier', appends), 0o755);
    breakSum(sandbox);
    expect(await sandbox.kit(['fmt'])).toEqual({
      exitCode: 0,
      text: '1 of 1 file reformatted: src/sum.js',
    });
    expect(readFileSync(join(sandbox.project, 'src/mean.js'), 'utf8')).toBe(
      CALCULATOR['src/mean.js'],
    );
  },
);

test("deps lists, finds and describes a package by its types' entry", async () => {
  const sandbox = project({
    'package.json': { dependencies: { clock: '^1.0.0', absent: '^2.0.0' } },
    'node_modules/clock/package.json': {
      version: '1.4.0',
      exports: { '.': { types: './t/index.d.ts' } },
    },
    'node_modules/clock/t/index.d.ts': "export * from './timer.js';\n",
    'node_modules/clock/t/timer.d.ts':
      'export declare class Timer {\n  private id;\n  /** Waits, in milliseconds. */\n  wait(ms: number): Promise<void>;\n}\n',
    'node_modules/clock/t/unused.d.ts': 'export declare function hidden(): void;\n',
  });
  const said = async (...args) => (await sandbox.kit(['deps', ...args])).text;
  expect(await said()).toBe('## node in .: 2\nclock 1.4.0\nabsent ^2.0.0 NOT INSTALLED');
  expect(await said('api', 'clock')).toBe(
    'clock 1.4.0 in node_modules/clock\n## t/timer.d.ts\nclass Timer { wait }',
  );
  expect(await said('api', 'clock', 'Timer.wait')).toContain(
    '/** Waits, in milliseconds. */\nwait(ms: number): Promise<void>',
  );
  expect(await said('where', 'absent')).toContain('absent is not installed');
});

test('proj reads no manifest in an ignored folder', async () => {
  const sandbox = await repository({
    '.gitignore': 'private/\n',
    'app/package.json': { name: 'shown' },
    'private/package.json': { name: 'hidden', scripts: { go: 'hidden' } },
  });
  const { text } = await sandbox.kit(['proj']);
  expect([text.includes('shown'), /hidden|private/.test(text)]).toEqual([true, false]);
});
