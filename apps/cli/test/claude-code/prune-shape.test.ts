import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { bash, blocksIn, call, read, say, sourceText, think } from '@tf/bench';
import { expect, test } from 'vitest';
import {
  ALLOW,
  bigReads,
  EAGER,
  idle,
  installed,
  isPruned,
  lastResult,
  ledger,
  mishaps,
  notedPaths,
  results,
  whole,
} from '../support.ts';

test('removed text is stashed whole, and Read and grep fetch it with no prompt', async () => {
  const sandbox = await installed(EAGER);
  const fetches = [
    (body) => [read(notedPaths(body)[0])],
    (body) => [bash(`grep file0_line77 "${notedPaths(body)[0]}"`)],
  ];
  const model = await sandbox.serve({ main: [...bigReads(sandbox, 2), ...idle(10), ...fetches] });
  const { permission_denials } = await sandbox.prompt('go');

  const last = model.sent().at(-1);
  const [path] = notedPaths(last);
  expect(permission_denials).toEqual([]);
  expect(results(last)[0]).toMatch(/^\[tforge: old Read result removed \(\d+ lines, ok\)/);
  expect(readFileSync(path, 'utf8')).toBe(results(model.sent()[1])[0]);
  expect(results(last).at(-2)).toContain('file0_line200');
  expect(lastResult(last)).toContain('file0_line77');
  expect((await sandbox.tforge(['show', path, '--lines', '3'])).stdout).toMatch(
    /^3:3\t.*file0_line3 /,
  );
});

test('old Write, Edit and heredoc calls go whole, and no call is ever shown with a changed input', async () => {
  const sandbox = await installed(EAGER);
  const file_path = `${sandbox.project}/made.ts`;
  const early = [
    [think('first'), call('Write', { file_path, content: sourceText('written', 9000) })],
    [
      say('Now both.'),
      call('Edit', {
        file_path,
        old_string: 'written_line1 ',
        new_string: sourceText('edited', 3000),
      }),
      ...bigReads(sandbox, 1)[0],
      bash('exit 3'),
    ],
    [bash(`cat > other.ts <<'END'\n${sourceText('heredoc', 3000)}END`)],
  ];
  const model = await sandbox.serve({ main: [...early, ...idle(18)] });
  await sandbox.prompt('go', ALLOW);

  expect(mishaps(model)).toEqual([]);
  const inputs = new Map();
  for (const { id, input } of model.sent().flatMap((body) => blocksIn(body, 'tool_use'))) {
    expect(input).toEqual(inputs.get(id) ?? input);
    inputs.set(id, input);
  }
  const last = model.sent().at(-1);
  expect(whole(last)).not.toMatch(/(written|edited|heredoc|file0)_line9/);
  expect(whole(last)).toContain('Now both.');
  expect(JSON.stringify(last.messages.filter(({ role }) => role === 'assistant'))).not.toContain(
    '[tforge',
  );
  const stashed = notedPaths(last)
    .map((path) => readFileSync(path, 'utf8'))
    .join();
  for (const [tag, bytes] of [
    ['written', 9000],
    ['edited', 3000],
    ['heredoc', 3000],
  ]) {
    expect(stashed).toContain(sourceText(tag, bytes));
  }
});

test('repeated prunes, an interrupt, a resume and a fork all give valid conversations', async () => {
  const sandbox = await installed(EAGER);
  const pairs = (count, tag) =>
    bigReads(sandbox, count, tag).map(([one], n) => [
      think(`${tag}${n}`),
      bash(`echo ${n}; exit ${n % 2}`),
      one,
    ]);
  const stop = () => {
    setTimeout(700).then(session.interrupt);
    return [bash('sleep 30'), bash('echo never')];
  };
  const model = await sandbox.serve({
    main: [
      ...pairs(3, 'a'),
      stop,
      ...pairs(18, 'b'),
      'one',
      ...pairs(6, 'c'),
      'two',
      ...pairs(6, 'd'),
      'three',
    ],
  });
  const session = sandbox.converse(ALLOW);
  session.say('go');
  await session.turn();
  session.say('carry on');
  await session.turn();
  await session.end();
  expect((await sandbox.prompt('resumed', [...ALLOW, '--continue'])).result).toBe('two');
  expect((await sandbox.prompt('forked', [...ALLOW, '--continue', '--fork-session'])).result).toBe(
    'three',
  );

  const last = model.sent().at(-1);
  expect(mishaps(model)).toEqual([]);
  expect(ledger(sandbox, 'prune').length).toBeGreaterThan(4);
  for (const said of ['Request interrupted by user', 'carry on', 'resumed', 'forked'])
    expect(whole(last)).toContain(said);
  expect(whole(last)).not.toMatch(/(a0|b0|c0)_line9/);
  expect(notedPaths(last).filter((path) => !existsSync(path))).toEqual([]);
});

test("a fork's notes outlive its parent's stash", async () => {
  const sandbox = await installed(EAGER);
  const model = await sandbox.serve({
    main: [
      ...bigReads(sandbox, 2),
      ...idle(10),
      'one',
      'two',
      (body) => [read(notedPaths(body)[0])],
    ],
  });
  await sandbox.prompt('go');
  const fork = await sandbox.prompt('forked', ['--continue', '--fork-session']);
  rmSync(dirname(notedPaths(model.sent().at(-1))[0]), { recursive: true });
  const { permission_denials } = await sandbox.prompt('again', ['--resume', fork.session_id]);

  expect(permission_denials).toEqual([]);
  expect(lastResult(model.sent().at(-1))).toContain('file0_line200');
});

test('a note is never written into a file, however often the model tries', async () => {
  const sandbox = await installed(EAGER);
  const file_path = sandbox.write('target.ts', 'original\n');
  const note = (body) => results(body)[0];
  const write = (body) => [call('Write', { file_path, content: note(body) })];
  const tries = [
    write,
    write,
    (body) => [call('Edit', { file_path, old_string: 'original', new_string: note(body) })],
    (body) => [bash(`cat > target.ts <<'END'\n${note(body)}\nEND`)],
  ];
  const model = await sandbox.serve({ main: [...bigReads(sandbox, 2), ...idle(10), ...tries] });
  await sandbox.prompt('go', ALLOW);

  for (const text of results(model.sent().at(-1)).slice(-4))
    expect(text).toContain('holds a tforge note');
  expect(readFileSync(file_path, 'utf8')).toBe('original\n');
});

test('a Write over a file whose only view was pruned is stopped once, and not after a fresh look', async () => {
  const sandbox = await installed(EAGER);
  const write = (n) => [
    call('Write', { file_path: `${sandbox.project}/file${n}.ts`, content: 'new' }),
  ];
  const model = await sandbox.serve({
    main: [
      ...bigReads(sandbox, 2),
      ...idle(14),
      'one',
      write(0),
      write(0),
      [read(`${sandbox.project}/file1.ts`)],
      write(1),
    ],
  });
  await sandbox.prompt('go', ALLOW);
  await sandbox.prompt('again', [...ALLOW, '--continue']);

  const [first, second, , third] = results(model.sent().at(-1)).slice(-4);
  expect(first).toContain('is in your context');
  for (const text of [second, third]) expect(text).toContain('updated');
});

test('a model that must read before it edits can still edit after a prune, unless the file changed', async () => {
  const sandbox = await installed(EAGER);
  const edit = (n) => [
    call('Edit', {
      file_path: `${sandbox.project}/file${n}.ts`,
      old_string: `file${n}_line1 `,
      new_string: 'x ',
    }),
  ];
  const changeThenEdit = () => {
    writeFileSync(`${sandbox.project}/file1.ts`, sourceText('file1', 500));
    return edit(1);
  };
  const model = await sandbox.serve({
    main: [...bigReads(sandbox, 2), ...idle(14), edit(0), changeThenEdit],
  });
  await sandbox.prompt('go', [...ALLOW, '--model', 'claude-haiku-4-5']);

  const last = model.sent().at(-1);
  expect(isPruned(last)).toBe(true);
  expect(results(last).at(-2)).toContain('has been updated');
  expect(lastResult(last)).toContain('has not been read yet');
});

test("a pruned transcript replays to the client's own cost, with no saving counted twice", async () => {
  const sandbox = await installed(EAGER);
  const model = await sandbox.serve({ main: bigReads(sandbox, 20) });
  const { total_cost_usd } = await sandbox.prompt('go');
  const report = JSON.parse((await sandbox.tforge(['replay', '--json'])).stdout);

  expect(ledger(sandbox, 'prune').length).toBeGreaterThan(1);
  expect(report.baseline.requests).toBe(model.requests.length);
  expect(report.baseline.cost).toBeCloseTo(total_cost_usd, 4);
  expect(report).toMatchObject({
    tforge: report.baseline,
    alreadyActive: 1,
    read: { skippedLines: 0 },
  });
});

test("a change that the user made before a prune still stops the model's Write", async () => {
  const sandbox = await installed(EAGER);
  const file_path = sandbox.write('doc.ts', 'one\n');
  const userEdits = async () => {
    await setTimeout(50);
    writeFileSync(file_path, 'one\nmine\n');
    return bigReads(sandbox, 1, 'after')[0];
  };
  const write = [call('Write', { file_path, content: 'two\n' })];
  const model = await sandbox.serve({ main: [[read(file_path)], userEdits, ...idle(12), write] });
  await sandbox.prompt('go', ALLOW);

  expect(isPruned(model.sent().at(-1))).toBe(true);
  expect(readFileSync(file_path, 'utf8')).toBe('one\nmine\n');
});

test('a glimpse of a pruned file does not count as a view, and a forked subagent is stopped too', async () => {
  const sandbox = await installed(EAGER);
  const write = (n) => [
    call('Write', { file_path: `${sandbox.project}/file${n}.ts`, content: 'new' }),
  ];
  const fork = call('Agent', {
    description: 'a',
    prompt: 'write it',
    subagent_type: 'fork',
    run_in_background: false,
  });
  await sandbox.serve({
    main: [
      ...bigReads(sandbox, 2),
      ...idle(14),
      [bash('head -n 1 file0.ts')],
      write(0),
      [fork],
      write(1),
    ],
  });
  await sandbox.prompt('go', ALLOW);

  expect(ledger(sandbox, 'guard')).toHaveLength(2);
  for (const n of [0, 1])
    expect(readFileSync(`${sandbox.project}/file${n}.ts`, 'utf8')).toContain('_line99');
});

test('after the session enters a worktree, old and new notes are still fetched with no prompt', async () => {
  const sandbox = await installed(EAGER);
  await sandbox.run('git', ['init']);
  await sandbox.run('git', [
    '-c',
    'user.name=t',
    '-c',
    'user.email=t@example.com',
    'commit',
    '--allow-empty',
    '-m',
    'start',
  ]);
  const enter = [
    [call('ToolSearch', { query: 'select:EnterWorktree' })],
    [call('EnterWorktree', { name: 'side' })],
  ];
  const noisy = [bash('for n in {1..200}; do echo waiting for the worker; done')];
  const fetchBoth = (body) => [read(notedPaths(body)[0]), read(notedPaths(body).at(-1))];
  const model = await sandbox.serve({
    main: [...bigReads(sandbox, 2), ...idle(10), ...enter, noisy, fetchBoth],
  });
  const { permission_denials } = await sandbox.prompt('go', [
    '--allowedTools',
    'Bash,EnterWorktree',
  ]);

  const last = model.sent().at(-1);
  expect(notedPaths(last).at(-1)).toContain('worktrees-side');
  expect(permission_denials).toEqual([]);
  for (const text of ['file0_line200', '200\twaiting'])
    expect(results(last).slice(-2).join()).toContain(text);
});
