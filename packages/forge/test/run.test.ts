import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { AlreadyRunningError, readStatus } from '../src/index.ts';
import { project, task, writesItsFiles } from './support.ts';

const checked = (id, more) =>
  task(id, { verify: `cat ${id}.txt && grep -q ok ${id}.txt`, ...more });

describe('retries', () => {
  test('a failure goes, compacted, to a fresh worker, and the last one is stronger', async () => {
    const p = project({ tasks: [checked('a', { model: 'haiku' })] });
    const compact = ({ output, exitCode }) => `${exitCode}:${output.toUpperCase()}`;
    const { calls, states } = await p.run(
      ({ n }) => ({ write: { 'a.txt': n < 3 ? `try ${n}` : 'ok' } }),
      { compact },
    );
    expect(calls.map(({ model, effort }) => `${model} ${effort}`)).toEqual([
      'small low',
      'small low',
      'medium high',
    ]);
    expect(calls[1].prompt).toContain('<file name="a.txt">\ntry 1\n</file>');
    expect(calls[2].prompt).toContain('1:TRY 2');
    expect(calls[2].prompt).not.toContain('TRY 1');
    expect(states).toEqual({ a: 'done' });
    expect(p.outcomes()).toEqual(['check-failed', 'check-failed', 'passed']);
    const [line] = readFileSync(join(p.top, 'data/usage.jsonl'), 'utf8').split('\n');
    expect(JSON.parse(line)).toMatchObject({
      project: p.root,
      task: 'a',
      agent: 'claude-code',
      model: 'small',
      turns: 1,
      cost: 0.01,
    });
  });

  test('a failed task blocks only its dependents, and leaves nothing behind', async () => {
    const bad = task('bad', {
      files: ['new/deep/bad.txt'],
      verify: 'echo why; exit 4',
      retries: 1,
    });
    const p = project({
      verify: 'true',
      tasks: [
        bad,
        task('next', { deps: ['bad'] }),
        task('last', { deps: ['next'] }),
        task('other'),
      ],
    });
    const { states, status } = await p.run();
    expect(states).toEqual({
      bad: 'failed',
      next: 'blocked',
      last: 'blocked',
      other: 'done',
      _final: 'blocked',
    });
    expect(status.run.state).toBe('failed');
    expect(status.tasks[0]).toMatchObject({
      reason: '`echo why; exit 4` exited with 4',
      detail: 'why',
    });
    expect(p.read('new')).toBeUndefined();
    expect(p.read('.forge/logs/bad/new/deep/bad.txt.rejected')).toBe('ok\n');
    expect((await p.run()).ran).toEqual(['bad', 'bad']);
  });

  test.each([
    ['writes nothing', {}, {}, ['incomplete', 'incomplete']],
    ['leaves an old file as it was', {}, { 'a.txt': 'old' }, ['incomplete', 'incomplete']],
    ['crashes', { write: { 'a.txt': 'ok' }, crash: 'boom' }, {}, ['worker-error', 'worker-error']],
    ['hangs', { waitMs: 60_000 }, {}, ['timeout', 'timeout']],
    [
      'is refused a write',
      { write: { 'a.txt': 'ok' }, refused: ['b.txt'] },
      {},
      ['refused-write', 'refused-write'],
    ],
    ['is refused its own file', { refused: ['a.txt'] }, { 'a.txt': 'old' }, ['refused-write']],
    [
      'runs out of turns',
      { write: { 'a.txt': 'half' }, stop: { kind: 'turn-limit', message: '' } },
      {},
      ['turn-limit', 'turn-limit'],
    ],
    ['gives up', { reply: 'BLOCKED: no such API' }, {}, ['gave-up']],
  ])('a worker that %s does not pass', async (what, action, files, outcomes) => {
    const timeoutMin = what === 'hangs' ? 0.002 : 1;
    const p = project({ tasks: [task('a', { retries: 1, timeoutMin })] }, files);
    expect((await p.run(() => action)).states).toEqual({ a: 'failed' });
    expect(p.outcomes()).toEqual(outcomes);
    expect(p.read('a.txt')).toBe(files['a.txt']);
  });

  test('a secret in a failed check is not kept in the status', async () => {
    const p = project(
      { tasks: [task('a', { verify: 'cat .env; false', retries: 0 })] },
      { '.env': 'DB_PASSWORD=Xk29fjq81Lm' },
    );
    expect((await p.run()).status.tasks[0].detail).toMatch(/^DB_PASSWORD=(?!.*Xk29)/);
  });

  test('a worker that runs out of turns passes if its check does', async () => {
    const p = project({ tasks: [checked('a')] });
    await p.run(() => ({ write: { 'a.txt': 'ok' }, stop: { kind: 'turn-limit', message: '' } }));
    expect(p.outcomes()).toEqual(['passed']);
  });

  test('a check is ended at its time limit, and one that leaves a child behind is not waited for', async () => {
    const slow = task('slow', { verify: 'sleep 600', verifyTimeoutMin: 0.002, retries: 0 });
    const { status } = await project({
      tasks: [slow, task('server', { verify: 'sleep 600 & true' })],
    }).run();
    expect(status.tasks.map(({ state, reason }) => reason ?? state)).toEqual([
      '`sleep 600` timed out after 0.002 min',
      'done',
    ]);
  });
});

describe('what is built again', () => {
  const tasks = [
    task('a', { reads: ['notes.md'] }),
    task('b', { deps: ['a'], reads: ['a.txt'] }),
    task('c'),
  ];
  async function built() {
    const p = project(
      { context: ['shared.md'], tasks },
      { 'shared.md': '1', 'notes.md': '1', 'other.md': '1' },
    );
    await p.run();
    return p;
  }
  const again = async (p, act, options) => (await p.run(act, options)).ran.sort();

  test('nothing, after changes that no task was built from', async () => {
    const p = await built();
    p.write('other.md', '2');
    p.write('shared.md', '1');
    p.write('c.txt', 'edited by the user');
    const reordered = tasks
      .map((one) => Object.fromEntries(Object.entries(one).reverse()))
      .reverse();
    p.setPlan({ context: ['shared.md'], defaults: { retries: 5 }, tasks: reordered });
    expect(await again(p)).toEqual([]);
  });

  test('a task whose definition or reads changed, and its dependents', async () => {
    const p = await built();
    p.write('notes.md', '2');
    expect(p.states()).toEqual({ a: 'stale', b: 'stale', c: 'done' });
    expect(await again(p)).toEqual(['a', 'b']);
    p.setPlan({ context: ['shared.md'], tasks: tasks.with(1, { ...tasks[1], spec: 'Another.' }) });
    expect(await again(p)).toEqual(['b']);
  });

  test('all, when the shared context changed', async () => {
    const p = await built();
    p.write('shared.md', '2');
    expect(await again(p, () => ({}))).toEqual(['a', 'b', 'c']);
    expect(p.states()).toEqual({ a: 'done', b: 'done', c: 'done' });
  });

  test('a forced task, and its dependents only if it comes out different', async () => {
    const p = await built();
    expect(await again(p, undefined, { force: ['a'] })).toEqual(['a']);
    expect(
      await again(p, ({ files }) => ({ write: { [files[0]]: 'new' } }), { force: ['a'] }),
    ).toEqual(['a', 'b']);
  });

  test("nothing because of the run's own writes to a context file", async () => {
    const p = project(
      { context: ['b.txt'], tasks: [task('a'), task('b', { deps: ['a'] })] },
      { 'b.txt': 'old' },
    );
    await p.run();
    expect(await again(p)).toEqual([]);
    p.write('b.txt', 'edited by the user');
    expect(p.states().a).toBe('stale');
  });

  test('only the named tasks, whose dependencies must be built', async () => {
    const p = project({ verify: 'false', tasks });
    await expect(p.run(undefined, { only: ['b'] })).rejects.toThrow('Use `--only a,b`');
    await expect(p.run(undefined, { only: ['z'] })).rejects.toThrow('no task "z"');
    const { states, status } = await p.run(undefined, { only: ['a'] });
    expect([states, status.run.state]).toEqual([
      { a: 'done', b: 'pending', c: 'pending', _final: 'pending' },
      'done',
    ]);
  });
});

describe('limits', () => {
  const four = ['a', 'b', 'c', 'd'].map((id) => task(id));
  const limited = (resetsAt) => ({
    cost: 0,
    stop: { kind: 'rate-limited', message: 'slow down', resetsAt },
  });

  test('no more workers run at once than asked', async () => {
    let busy = 0;
    let most = 0;
    const onEvent = ({ type, attempt }) => {
      busy += Number(type === 'working' && attempt.turns === 0) - Number(type === 'attempt');
      most = Math.max(most, busy);
    };
    await project({ tasks: four }).run(undefined, { jobs: 3, onEvent });
    expect(most).toBe(3);
  });

  test("workers side by side cannot pass the run's budget, and the next run goes on", async () => {
    const p = project({ budgetUsd: 2.5, defaults: { budgetUsd: 1 }, tasks: four });
    const spendsAll = (call) =>
      call.budgetUsd < 1
        ? { cost: call.budgetUsd, stop: { kind: 'over-budget', message: '' } }
        : { ...writesItsFiles(call), cost: 1 };
    const { calls, status, states } = await p.run(spendsAll, { jobs: 4 });
    expect(calls.map(({ budgetUsd }) => budgetUsd)).toEqual([1, 1, 0.5]);
    expect(status.run).toMatchObject({ state: 'over-budget', spend: { cost: 2.5 } });
    expect(states).toEqual({ a: 'done', b: 'done', c: 'pending', d: 'pending' });
    expect((await p.run()).ran).toEqual(['c', 'd']);
  });

  test('a limit pauses the run, and uses up no retry', async () => {
    const p = project({ defaults: { retries: 0 }, tasks: four });
    let paused: unknown;
    let resumedAt = 0;
    const resetsAt = Date.now() + 1000;
    const { states } = await p.run(
      (call) => {
        if (call.id === 'a' && call.n === 1) return limited(resetsAt);
        resumedAt ||= Date.now();
        return writesItsFiles(call);
      },
      {
        jobs: 1,
        backoffMs: [1],
        onEvent: ({ type }) => {
          if (type === 'pause') paused = readStatus(p.load()).run;
        },
      },
    );
    expect(paused).toMatchObject({ state: 'paused', pid: process.pid });
    expect(resumedAt).toBeGreaterThanOrEqual(resetsAt);
    expect(Object.values(states)).toEqual(Array(4).fill('done'));
  });

  test.each([
    ['lifts too late', limited(Date.now() + 86_400_000), 'paused', 1],
    ['never lifts', limited(), 'paused', 3],
    ['is a lost login', { stop: { kind: 'logged-out', message: 'who?' } }, 'logged-out', 1],
  ])('a limit that %s stops the run with its tasks pending', async (_, action, state, launches) => {
    const { status, states, ran } = await project({ tasks: four }).run(() => action, {
      jobs: 1,
      backoffMs: [1, 1],
    });
    expect([status.run.state, ran.length]).toEqual([state, launches]);
    expect(Object.values(states)).toEqual(Array(4).fill('pending'));
  });

  test('a second run is refused, and an interrupted one can be taken up', async () => {
    const p = project({
      tasks: [task('a'), task('b', { deps: ['a'], verify: 'test -f go || sleep 600' })],
    });
    const interruption = new AbortController();
    let second: unknown;
    const { status } = await p.run(undefined, {
      signal: interruption.signal,
      onEvent(event) {
        if (event.type !== 'checking' || event.task !== 'b') return;
        second = p.run().catch((error) => error);
        setTimeout(() => interruption.abort(), 50);
      },
    });
    expect(await second).toBeInstanceOf(AlreadyRunningError);
    expect([status.run.state, p.read('b.txt'), p.outcomes()]).toEqual([
      'interrupted',
      undefined,
      ['passed', 'interrupted'],
    ]);
    p.write('go', '');
    expect((await p.run()).ran).toEqual(['b']);
  });
});

test('an interrupted check takes with it a child that has a process group of its own', async () => {
  const child = `const server = require('net').createServer().listen(0, '127.0.0.1', () =>
    require('fs').writeFileSync('port', String(server.address().port)));
    setTimeout(process.exit, 60000);`;
  const parent =
    "require('child_process').spawn(process.execPath, ['child.cjs'], { detached: true })";
  const p = project(
    { tasks: [task('a', { verify: 'node parent.cjs; true' })] },
    { 'child.cjs': child, 'parent.cjs': parent },
  );
  const interruption = new AbortController();
  const run = p.run(undefined, { signal: interruption.signal });
  await expect.poll(() => p.read('port'), { timeout: 30_000 }).toBeTruthy();
  const socket = connect(Number(p.read('port')), '127.0.0.1').on('error', () => {});
  await once(socket.resume(), 'connect');
  interruption.abort();
  expect((await run).states).toEqual({ a: 'pending' });
  await expect.poll(() => socket.destroyed, { timeout: 10_000 }).toBe(true);
});
