import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { playWorkers } from '@tf/bench';
import { expect, test } from 'vitest';
import { attemptsIn, NEVER, planned, processesOf, statusOf, textIn } from './support.ts';

const VITEST = 'node node_modules/vitest/vitest.mjs run';
const source = (name) =>
  readFileSync(new URL(`../fixtures/calculator/${name}`, import.meta.url), 'utf8');
const fileOf = (id) => `${id.replace('-tests', '.test')}.js`;

const USES = {
  lex: [],
  parse: ['lex'],
  evaluate: [],
  format: [],
  session: ['parse', 'evaluate'],
  cli: ['session', 'format'],
};

const tasks = Object.entries(USES).flatMap(([id, uses]) => [
  { id: `${id}-tests`, spec: `Test ${id}.`, files: [`src/${id}.test.js`], model: 'haiku' },
  {
    id,
    spec: `Implement ${id}.`,
    files: [`src/${id}.js`],
    reads: [`src/${id}.test.js`],
    deps: [`${id}-tests`, ...uses],
    // The last check is too weak to see that the parts do not fit.
    verify: id === 'cli' ? 'node --check src/cli.js' : `${VITEST} src/${id}.test.js`,
  },
]);

/** The mistakes that each task's workers make, in order, before one gets it right. */
const MISTAKES = {
  lex: [['(?:\\.\\d+)?', '']],
  parse: [
    ['while (', 'if ('],
    ["[['+', '-'], ['*', '/']]", "[['*', '/'], ['+', '-']]"],
  ],
  cli: [['.map(format)', '']],
};

test('twelve tasks build a calculator through a retry, an escalation, a kill and a repair', {
  timeout: 400_000,
}, async () => {
  const sandbox = planned(
    { context: ['contracts.md'], verify: VITEST, tasks },
    {
      'package.json': { type: 'module' },
      'contracts.md': 'Plain ES modules in src.',
      '.gitignore': 'node_modules',
    },
  );
  mkdirSync(join(sandbox.project, 'node_modules'));
  symlinkSync(
    dirname(createRequire(import.meta.url).resolve('vitest/package.json')),
    join(sandbox.project, 'node_modules/vitest'),
  );
  await sandbox.run('git', ['init', '-q']);
  const workers = playWorkers('claude-code', ({ task, n }) => {
    if (task === 'session' && n === 1) return NEVER;
    if (task === '_final')
      return n === 1 ? { 'src/cli.test.js': '' } : { 'src/cli.js': source('cli.js') };
    const [right, wrong] = MISTAKES[task]?.[n - 1] ?? ['', ''];
    return { [`src/${fileOf(task)}`]: source(fileOf(task)).replace(right, wrong) };
  });
  await sandbox.serve(workers);

  const { pid } = JSON.parse(
    (await sandbox.tforge(['run', '--detach', '--json', '-j', '3'])).stdout,
  );
  const isStuck = async () => {
    const { tasks } = await statusOf(sandbox);
    return (
      tasks.filter(({ state }) => state === 'done').length === 10 &&
      workers.calls.some(({ task }) => task === 'session')
    );
  };
  await expect.poll(isStuck, { timeout: 240_000, interval: 1000 }).toBe(true);
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => processesOf(sandbox), { timeout: 10_000 }).toEqual([]);

  const resumed = await sandbox.tforge(['run']);
  expect([resumed.exitCode, resumed.stdout.split('\n')[0]]).toEqual([
    0,
    '2 tasks to build, 10 up to date.',
  ]);
  const history = (id) =>
    attemptsIn(sandbox)
      .filter(({ task }) => task === id)
      .map(({ model, outcome }) => `${/haiku|sonnet|opus/.exec(model)} ${outcome}`);
  expect(['lex', 'parse', 'session', '_final', 'lex-tests'].map(history)).toEqual([
    ['sonnet check-failed', 'sonnet passed'],
    ['sonnet check-failed', 'sonnet check-failed', 'opus passed'],
    ['sonnet interrupted', 'sonnet passed'],
    ['sonnet refused-write', 'sonnet passed'],
    ['haiku passed'],
  ]);
  expect(attemptsIn(sandbox)).toHaveLength(18);
  expect(workers.calls.findLast(({ task }) => task === 'parse').prompt).toMatch(
    /FAIL.*multiplies first/,
  );
  expect(workers.calls.at(-1).prompt).toContain('0.30000000000000004');
  expect(textIn(sandbox, 'src/cli.test.js')).toBe(source('cli.test.js'));
  expect((await sandbox.run('node', ['src/cli.js', 'r = 1.5', '(r + 0.5) / 3'])).stdout).toBe(
    '1.5\n0.666667',
  );
});
