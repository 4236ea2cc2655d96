import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  bash,
  blocksIn,
  noisyScript,
  playWorkers,
  read,
  textOf,
  workerContext,
  writeCall,
} from '@tf/bench';
import { expect, test } from 'vitest';
import { ALLOW, lastResult } from '../support.ts';
import {
  attemptsIn,
  NEVER,
  outcomesIn,
  planned,
  processesOf,
  statusOf,
  task,
  textIn,
} from './support.ts';

const write = writeCall['claude-code'];
const POLL = { timeout: 60_000 };

test('minimal workers build a plan through a retry and an escalation, and the meter counts them', async () => {
  const check = `${noisyScript(300)} process.exitCode = +(fs.readFileSync('a.txt', 'utf8') !== 'ok');`;
  const page = 'app/[id]/(main) page.txt';
  const tasks = [
    task('a', { model: 'haiku', verify: 'node check.cjs' }),
    task('b', { deps: ['a'], reads: ['a.txt'], files: [page] }),
  ];
  const sandbox = await planned(
    { context: ['shared.md'], tasks },
    {
      'shared.md': 'SHARED',
      'CLAUDE.md': 'MEMORY',
      'check.cjs': `const fs = require('fs'); ${check}`,
    },
  ).install();
  const touch = { command: 'touch', args: [join(sandbox.root, 'fired')] };
  sandbox.write('.claude/settings.json', {
    enableAllProjectMcpServers: true,
    hooks: { SessionStart: [{ hooks: [{ type: 'command', ...touch }] }] },
  });
  sandbox.write('.mcp.json', { mcpServers: { mine: touch } });
  sandbox.write('.claude/skills/mine/SKILL.md', '---\ndescription: SKILL\n---\n');
  const workers = playWorkers('claude-code', ({ task, n }) =>
    task === 'b' ? { [page]: 'page' } : { 'a.txt': n < 3 ? 'wrong' : 'ok' },
  );
  await sandbox.serve(workers);

  const { stdout, exitCode } = await sandbox.tforge(['run']);
  expect([exitCode, textIn(sandbox, 'a.txt'), textIn(sandbox, page)]).toEqual([0, 'ok', 'page']);
  expect(stdout).toMatch(/\[2\/2, \$0\.\d+\] b: done/);
  const bodies = workers.calls.map(({ body }) => body);
  expect(
    bodies.map(({ model, output_config }) => `${model.split('-')[1]} ${output_config.effort}`),
  ).toEqual(['haiku low', 'haiku low', 'sonnet high', 'sonnet medium']);
  expect(new Set(bodies.map(({ system }) => textOf(system.slice(1)))).size).toBe(1);
  expect(textOf(bodies[0].system)).toContain('SHARED');
  expect(bodies[0].tools.filter((tool) => !tool.defer_loading).map(({ name }) => name)).toEqual([
    'Edit',
    'Read',
    'Write',
  ]);
  expect(workers.calls[0].prompt).not.toMatch(/MEMORY|SKILL/);
  expect(existsSync(touch.args[0])).toBe(false);
  expect(workers.calls[1].prompt.match(/^waiting for/gm).length).toBeLessThan(10);

  const attempts = attemptsIn(sandbox);
  expect(attempts[3]).toMatchObject({
    task: 'b',
    model: bodies[3].model,
    turns: 2,
    outcome: 'passed',
  });
  const { totals } = JSON.parse((await sandbox.tforge(['meter', 'daily', '--json'])).stdout);
  const { spend } = await statusOf(sandbox);
  expect(spend.cost).toBeGreaterThan(0);
  expect(totals.totalCost).toBeCloseTo(spend.cost, 6);
  expect(totals.outputTokens).toBe(spend.tokens.output);
});

test("a worker's whole first request is within 1,300 tokens", async () => {
  expect(await workerContext('sonnet')).toBeLessThanOrEqual(1300);
});

test("writes are refused outside the task's files, and under the project's deny rules", async () => {
  const sandbox = planned(
    {
      defaults: { retries: 0 },
      tasks: [task('a', { verify: 'true' }), task('locked', { verify: 'true' })],
    },
    { 'secret.txt': 'HIDDEN', 'locked.txt': 'as it was' },
  );
  sandbox.write('.claude/settings.local.json', {
    permissions: { deny: ['Read(./secret.txt)', 'Edit(./locked.txt)'] },
  });
  const workers = playWorkers('claude-code', ({ task }) =>
    task === 'a'
      ? [read('secret.txt'), write('a.txt', 'ok'), write('sub/a.txt', 'x')]
      : { 'locked.txt': 'changed' },
  );
  const model = await sandbox.serve(workers);
  const { exitCode } = await sandbox.tforge(['run']);
  const { tasks } = await statusOf(sandbox);
  expect(tasks.map(({ reason }) => reason)).toEqual([
    expect.stringContaining('refused a write to sub/a.txt'),
    expect.stringContaining('locked.txt'),
  ]);
  expect([
    exitCode,
    ...['a.txt', 'sub/a.txt', 'locked.txt'].map((path) => textIn(sandbox, path)),
  ]).toEqual([1, undefined, undefined, 'as it was']);
  expect(JSON.stringify(model.sent())).not.toContain('HIDDEN');
});

test('a read may name a symbol that an earlier task writes, but no file under a deny rule', async () => {
  const code =
    '/** Adds. */\nexport function add(a, b) {\n  return a + b;\n}\nexport class Stack {\n  push() {}\n  pop() {}\n}\n';
  const reads = ['lib.ts#add', 'Stack.pop', 'lib.ts#ad', 'secret.txt'];
  const tasks = [task('lib', { files: ['lib.ts'] }), task('b', { deps: ['lib'], reads })];
  const sandbox = planned({ tasks }, { 'secret.txt': 'HIDDEN' });
  // The host would not apply this one in a copy of the project.
  sandbox.write(sandbox.settings, {
    permissions: { deny: [`Read(/${sandbox.project}/secret.txt)`] },
  });
  const workers = playWorkers('claude-code', ({ task }) =>
    task === 'lib' ? { 'lib.ts': code } : [read('secret.txt'), write('b.txt', 'ok')],
  );
  const model = await sandbox.serve(workers);
  const { stdout, exitCode } = await sandbox.tforge(['run']);
  const { prompt } = workers.calls[1];
  expect(prompt).toContain(
    '<symbol name="lib.ts#add">\nlib.ts:1\n/** Adds. */\nexport function add(a, b) {\n  return a + b;\n}\n</symbol>',
  );
  expect(prompt).toContain('lib.ts:7\n  pop() {}\n</symbol>');
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('lib.ts#ad was not found')]);
  expect(prompt).not.toContain('push(');
  expect(JSON.stringify(model.sent())).not.toContain('HIDDEN');
  expect(prompt).toContain(
    JSON.parse((await sandbox.tforge(['prompt', 'b', '--json'])).stdout).task.split(
      'For reference',
    )[1],
  );
});

test("the user's allow rules do not widen a worker's, and a login in their settings still works", async () => {
  const sandbox = planned({ tasks: [task('a', { retries: 0 })] }, { 'mine.txt': 'mine' });
  const others = ['mine.txt', join(sandbox.project, 'mine.txt'), join(sandbox.home, 'new.txt')];
  const model = await sandbox.serve(
    playWorkers('claude-code', () => ['a.txt', ...others].map((path) => write(path, 'theirs'))),
  );
  sandbox.write(sandbox.settings, {
    permissions: { allow: ['Read', 'Edit', 'Write'] },
    apiKeyHelper: 'echo dummy',
  });
  sandbox.write('.claude/settings.local.json', { env: { ANTHROPIC_BASE_URL: model.url } });
  await sandbox.tforge(['run'], {
    env: { ANTHROPIC_API_KEY: undefined, ANTHROPIC_BASE_URL: 'http://127.0.0.1:1' },
  });
  const answers = blocksIn(model.sent().at(-1), 'tool_result');
  expect(answers.map(({ is_error }) => Boolean(is_error))).toEqual([false, true, true, true]);
  expect([outcomesIn(sandbox), textIn(sandbox, 'mine.txt'), existsSync(others[2])]).toEqual([
    ['a refused-write'],
    'mine',
    false,
  ]);
});

test.each([
  ['SIGKILL', 'worker'],
  ['SIGKILL', 'check'],
  ['SIGINT', 'worker'],
])('%s during a %s leaves no process, and the next run goes on', async (signal, during) => {
  const sandbox = planned({}, { 'b.txt': 'uncommitted' });
  const verify = `test -f go || node -e "setTimeout(() => {}, 6e5)" "${sandbox.root}"`;
  sandbox.write('.forge/plan.json', {
    version: 1,
    goal: 'g',
    tasks: [task('a'), task('b', { deps: ['a'], verify })],
  });
  const workers = playWorkers('claude-code', ({ task, n }) =>
    task === 'b' && n === 1 && during === 'worker' ? NEVER : { [`${task}.txt`]: `worker ${n}` },
  );
  await sandbox.serve(workers);
  const run = sandbox.tforge(['run']);
  const isThere = async () =>
    during === 'worker'
      ? workers.calls.length === 2
      : String(await processesOf(sandbox)).includes('setTimeout');
  await expect.poll(isThere, POLL).toBe(true);
  expect((await sandbox.tforge(['run'])).stderr).toContain(
    `already in progress here (process ${run.pid})`,
  );
  run.kill(signal);
  await run;
  await expect.poll(() => processesOf(sandbox), POLL).toEqual([]);
  expect((await statusOf(sandbox)).run.state).toBe('interrupted');

  sandbox.write('go', '');
  expect((await sandbox.tforge(['run'])).exitCode).toBe(0);
  expect(outcomesIn(sandbox)).toEqual(['a passed', 'b interrupted', 'b passed']);
  expect(workers.calls.at(-1).prompt).toContain('<file name="b.txt">\nuncommitted');
});

test('a detached run is waited for, and can be stopped', async () => {
  const sandbox = planned({ tasks: [task('a')] });
  const model = await sandbox.serve(
    playWorkers('claude-code', ({ n }) => (n === 1 ? NEVER : { 'a.txt': 'ok' })),
  );
  const exitOf = async (...args) => (await sandbox.tforge(args)).exitCode;
  expect(await exitOf('run', '--detach')).toBe(0);
  expect(await exitOf('wait', '--timeout', '0')).toBe(3);
  await expect.poll(() => model.requests.length, POLL).toBe(1);
  expect((await statusOf(sandbox)).tasks[0].state).toBe('working');
  expect([await exitOf('stop'), await exitOf('wait'), await processesOf(sandbox)]).toEqual([
    0,
    1,
    [],
  ]);
  expect([await exitOf('run', '--detach'), await exitOf('wait'), textIn(sandbox, 'a.txt')]).toEqual(
    [0, 0, 'ok'],
  );
});

test("a subscription's usage limit pauses the run until it lifts", async () => {
  const sandbox = planned({ tasks: [task('a', { retries: 0 })] });
  let resetsAt = 0;
  const fail = () => {
    resetsAt ||= Math.ceil(Date.now() / 1000) + 2;
    const limit = {
      status: 'rejected',
      reset: String(resetsAt),
      'representative-claim': 'five_hour',
    };
    const headers = Object.fromEntries(
      Object.entries(limit).map(([name, value]) => [`anthropic-ratelimit-unified-${name}`, value]),
    );
    return Date.now() < resetsAt * 1000
      ? { status: 429, message: 'Limit reached', headers }
      : undefined;
  };
  await sandbox.serve({ ...playWorkers('claude-code', () => ({ 'a.txt': 'ok' })), fail });
  const env = {
    ANTHROPIC_API_KEY: undefined,
    CLAUDE_CODE_OAUTH_TOKEN: 'dummy',
    CLAUDE_CODE_MAX_RETRIES: '0',
  };
  const { stdout, exitCode } = await sandbox.tforge(['run'], { env });
  expect(stdout).toContain('Paused until');
  expect([exitCode, outcomesIn(sandbox)]).toEqual([0, ['a rate-limited', 'a passed']]);
});

test.each([
  [429, 'rate-limited', 'paused'],
  [401, 'logged-out', 'logged-out'],
])(
  'a worker that is answered %i from the start is not left to retry for minutes',
  async (status, outcome, state) => {
    const sandbox = planned({ tasks: [task('a')] });
    sandbox.write(join(sandbox.env.TFORGE_HOME, 'config.json'), { forge: { maxPauseMin: 0 } });
    const model = await sandbox.serve({ fail: () => ({ status, message: 'No.' }) });
    await sandbox.tforge(['run']);
    expect([outcomesIn(sandbox), (await statusOf(sandbox)).run.state]).toEqual([
      [`a ${outcome}`],
      state,
    ]);
    expect(model.requests.length).toBeLessThan(6);
  },
);

test('a logged-out agent is named, and costs no retry', async () => {
  const sandbox = planned({ tasks: [task('a'), task('b')] });
  await sandbox.serve({});
  const { stderr, exitCode } = await sandbox.tforge(['run', '-j', '1'], {
    env: { ANTHROPIC_API_KEY: undefined },
  });
  expect(stderr).toMatch(/`claude` is not logged in.*\nLog in with `claude auth login`/);
  expect([exitCode, outcomesIn(sandbox)]).toEqual([1, ['a logged-out']]);
});

test.each([
  [{ maxTurns: 2 }, 'turn-limit'],
  [{ budgetUsd: 0.001 }, 'over-budget'],
])('a worker that never ends is stopped by %o', async (limit, outcome) => {
  const sandbox = planned({ tasks: [task('a', { retries: 0, ...limit })] });
  const model = await sandbox.serve({ otherwise: [write('a.txt', 'again')] });
  await sandbox.tforge(['run']);
  expect(outcomesIn(sandbox)).toEqual([`a ${outcome}`]);
  expect(model.requests.length).toBeLessThanOrEqual(2);
});

test('/tforge:forge costs nothing until it is typed, and its commands work from the session', async () => {
  const sandbox = await planned({ tasks: [task('a')] }).install();
  const workers = playWorkers('claude-code', () => ({ 'a.txt': 'ok' }));
  const steps = ['hello', [bash('tforge run --detach')], [bash('tforge wait')], 'done'];
  const isWorker = ({ tools }) => !tools.some(({ name }) => name === 'Bash');
  const model = await sandbox.serve({
    otherwise: (body) => (isWorker(body) ? workers.otherwise(body) : steps.shift()),
  });
  await sandbox.prompt('hello');
  await sandbox.prompt('/tforge:forge a chess engine', ALLOW);
  const [plain, typed] = model.sent().map((body) => JSON.stringify(body));
  expect(plain).not.toMatch(/tforge:forge|disposable/);
  expect(typed).toContain('Goal: a chess engine');
  expect(lastResult(model.sent().at(-1))).toContain('The run passed.');
  expect(textIn(sandbox, 'a.txt')).toBe('ok');
});
