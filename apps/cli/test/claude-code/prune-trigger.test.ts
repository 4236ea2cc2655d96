import { readFileSync, writeFileSync } from 'node:fs';
import { bash, call, read, say, sourceText, think } from '@tf/bench';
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
  runtimeFile,
  transcriptOf,
  whole,
} from '../support.ts';

const WINDOW = { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '100000' };
const spawn = (key, subagent_type = 'general-purpose') =>
  call('Agent', {
    description: key,
    prompt: `SUBAGENT:${key}`,
    subagent_type,
    run_in_background: false,
  });

test('subagents that run side by side are each pruned, and none is summarised', async () => {
  const sandbox = await installed();
  const model = await sandbox.serve({
    main: [[spawn('a'), spawn('b'), spawn('c')]],
    subagents: {
      a: [...bigReads(sandbox, 36, 'a'), (body) => [read(notedPaths(body)[0])]],
      b: bigReads(sandbox, 36, 'b'),
      c: idle(60),
    },
  });
  const { result, permission_denials } = await sandbox.prompt('go', ALLOW);

  expect([result, permission_denials, mishaps(model)]).toEqual(['done', [], []]);
  expect(['a', 'b', 'c'].map((lane) => isPruned(model.sent(lane).at(-1)))).toEqual([
    true,
    true,
    false,
  ]);
  expect(lastResult(model.sent('a').at(-1))).toContain('a0_line200');
});

test('a subagent with no tool to read the stash is not pruned', async () => {
  const sandbox = await installed(EAGER);
  sandbox.write(
    '.claude/agents/writer.md',
    '---\nname: writer\ndescription: Writes\ntools: Write\n---\nWrite.',
  );
  const writes = Array.from({ length: 16 }, (_, n) => [
    call('Write', { file_path: `${sandbox.project}/w${n}.ts`, content: sourceText(`w${n}`, 9000) }),
  ]);
  const model = await sandbox.serve({ main: [[spawn('w', 'writer')]], subagents: { w: writes } });
  await sandbox.prompt('go', ALLOW);

  expect(model.sent('w')).toHaveLength(17);
  expect(whole(model.sent('w').at(-1))).toContain('w0_line9');
});

test("the most eager settings do not trip the host's breaker, and commands never see the lowered window", async () => {
  const sandbox = await installed(EAGER);
  const look = bash(
    'echo "window=$CLAUDE_CODE_AUTO_COMPACT_WINDOW/$CLAUDE_AUTOCOMPACT_PCT_OVERRIDE"',
  );
  const model = await sandbox.serve({ main: bigReads(sandbox, 40).map(([one]) => [one, look]) });
  const { result } = await sandbox.prompt('go', ALLOW, {
    env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '500000' },
  });

  const seen = results(model.sent().at(-1)).filter((text) => text.startsWith('window='));
  expect([result, mishaps(model)]).toEqual(['done', []]);
  expect(ledger(sandbox, 'prune').length).toBeGreaterThanOrEqual(7);
  expect(new Set(seen)).toEqual(new Set(['window=500000/']));
});

test('a typed /compact is still a summary, after which the rules are there once', async () => {
  const sandbox = await installed(EAGER);
  const model = await sandbox.serve({ main: bigReads(sandbox, 14) });
  await sandbox.prompt('go');
  await sandbox.prompt('/compact', ['--continue']);
  await sandbox.prompt('next', ['--continue']);

  expect(mishaps(model)).toEqual(['summary']);
  expect(whole(model.sent().at(-1))).toContain('Scripted summary');
  expect(whole(model.sent().at(-1)).match(/Working rules/g)).toHaveLength(1);
});

test("at the user's own window, a prune stands in for the summary when it frees enough", async () => {
  const sandbox = await installed({ prune: { patience: 1000 } });
  const reads = Array.from({ length: 45 }, (_, n) => [
    read(sandbox.write(`f${n}.ts`, sourceText(`f${n}`, 6000))),
  ]);
  const model = await sandbox.serve({ main: reads });
  await sandbox.prompt('go', [], { env: WINDOW });

  expect(mishaps(model)).toEqual([]);
  expect(new Set(ledger(sandbox, 'prune').map(({ reason }) => reason))).toEqual(new Set(['host']));
  expect(Math.max(...model.requests.map(({ bytes }) => bytes))).toBeLessThan(3 * 75_000);
});

test("the host's summary runs when a prune cannot free enough", async () => {
  const sandbox = await installed();
  const model = await sandbox.serve({
    main: idle(20).map(([one], n) => [say(sourceText(`prose${n}`, 15_000)), one]),
  });
  const { result } = await sandbox.prompt('go', ALLOW, { env: WINDOW });
  expect([result, mishaps(model)]).toEqual(['done', ['summary']]);
});

test('a resumed session whose cache has expired is pruned at once, however small', async () => {
  const sandbox = await installed({ prune: { patience: 1000 } });
  const model = await sandbox.serve({ main: [...bigReads(sandbox, 2), ...idle(9)] });
  const { session_id } = await sandbox.prompt('go');
  await sandbox.prompt('warm', ['--continue']);
  expect(isPruned(model.sent().at(-1))).toBe(false);

  const file = transcriptOf(sandbox, session_id);
  const earlier = (_, time) =>
    `"timestamp":"${new Date(Date.parse(time) - 7_200_000).toISOString()}"`;
  writeFileSync(file, readFileSync(file, 'utf8').replace(/"timestamp":"([^"]+)"/g, earlier));
  await sandbox.prompt('cold', ['--continue']);
  expect(isPruned(model.sent().at(-1))).toBe(true);
  expect(ledger(sandbox, 'prune')).toMatchObject([{ reason: 'cold' }]);
  expect(mishaps(model)).toEqual([]);
});

test('when the stash cannot be written, nothing is cut and nothing is summarised', async () => {
  const sandbox = await installed(EAGER);
  const id = '11111111-1111-4111-8111-111111111111';
  const slug = sandbox.project.replace(/[^a-zA-Z0-9]/g, '-');
  sandbox.write(`${sandbox.home}/.claude/projects/${slug}/${id}/tool-results`, 'a file in the way');
  const model = await sandbox.serve({
    main: [...bigReads(sandbox, 20), [bash('yes waiting | head -n 900 >&2')]],
  });
  const { result } = await sandbox.prompt('go', [...ALLOW, '--session-id', id]);

  expect([result, mishaps(model)]).toEqual(['done', []]);
  expect(whole(model.sent().at(-1))).not.toContain('[tforge:');
  expect((await sandbox.tforge(['doctor'])).stdout).toMatch(/warn .*prepare failed \(E[A-Z]+\)/);
});

test('an engine that dies after asking for a compaction does not set off a summary', async () => {
  const sandbox = await installed(EAGER);
  const bridge = runtimeFile(sandbox, 'bridge.cjs');
  const trap = `process.stdin.on('data', (d) => String(d).includes('"method":"apply"') && process.exit(1));\n`;
  writeFileSync(bridge, trap + readFileSync(bridge, 'utf8'));
  const model = await sandbox.serve({ main: bigReads(sandbox, 24) });
  const { result } = await sandbox.prompt('go');

  expect([result, mishaps(model)]).toEqual(['done', []]);
  expect(isPruned(model.sent().at(-1))).toBe(false);
  expect(model.sent()).toHaveLength(25);
});

test('when the API refuses a pruned conversation, it is restored, the work goes on and pruning stays off', async () => {
  const sandbox = await installed(EAGER);
  const write = [
    think('t'),
    call('Write', { file_path: `${sandbox.project}/w.ts`, content: sourceText('w', 9000) }),
  ];
  const model = await sandbox.serve({
    main: [write, ...bigReads(sandbox, 20), 'one', ...bigReads(sandbox, 10, 'later'), 'two'],
    reject: (body) => (isPruned(body) ? 'messages.1: the conversation was edited' : undefined),
  });
  expect(await sandbox.prompt('go', ALLOW)).toMatchObject({ result: 'one', exitCode: 0 });
  expect((await sandbox.prompt('again', ['--continue'])).result).toBe('two');

  for (const text of ['w_line99', 'file0_line99', 'later0_line99'])
    expect(whole(model.sent().at(-1))).toContain(text);
  expect(new Set(mishaps(model))).toEqual(new Set(['messages.1: the conversation was edited']));
  expect(ledger(sandbox, 'prune')).toHaveLength(1);
  expect((await sandbox.tforge(['doctor'])).stdout).toContain('the API refused a prune');
});

test('it backs off in a session that keeps fetching text back', async () => {
  const prunesWith = async (step) => {
    const sandbox = await installed(EAGER);
    await sandbox.serve({
      main: [...bigReads(sandbox, 12), ...Array.from({ length: 30 }, (_, n) => step(sandbox, n))],
    });
    await sandbox.prompt('go');
    return ledger(sandbox, 'prune').length;
  };
  const onward = await prunesWith((sandbox, n) => bigReads(sandbox, 1, `more${n}`)[0]);
  const fetching = await prunesWith(() => (body) => [read(notedPaths(body).at(-1))]);
  expect(fetching).toBeLessThanOrEqual(onward / 2);
});

test('/tforge:off stops it for the session, at no cost in requests, and /tforge:on undoes that', async () => {
  const sandbox = await installed(EAGER);
  const model = await sandbox.serve({ main: [...bigReads(sandbox, 14), 'one'] });
  const session = sandbox.converse();
  const typed = async (text) => {
    session.say(text);
    return JSON.stringify(await session.turn());
  };
  expect(await typed('/tforge:off')).toContain('Off for this session');
  expect(model.requests).toEqual([]);
  await typed('go');
  expect(isPruned(model.sent().at(-1))).toBe(false);
  await typed('/tforge:on');
  const events = await typed('more');
  await session.end();

  expect(isPruned(model.sent().at(-1))).toBe(true);
  expect(events.match(/pruned about \d+k tokens from \d+ old calls/g)).toHaveLength(1);
  expect(whole(model.sent().at(-1))).not.toMatch(/pruned about|Off for this session/);
});

test('with auto-compaction off it stops asking, and doctor says why', async () => {
  const sandbox = await installed(EAGER);
  const env = { DISABLE_AUTO_COMPACT: '1' };
  const model = await sandbox.serve({ main: bigReads(sandbox, 16) });
  await sandbox.prompt('go', [], { env });

  expect(mishaps(model)).toEqual([]);
  expect(ledger(sandbox, 'fault')).toHaveLength(2);
  expect((await sandbox.tforge(['doctor'], { env })).stdout).toMatch(
    /warn +prune +.*auto-compaction is off/,
  );
});

test('a prune that was planned for a blocked prompt is not made after /tforge:off', async () => {
  const sandbox = await installed({ prune: { ...EAGER.prune, minContextTokens: 1e6 } });
  const script =
    "process.exitCode = require('fs').readFileSync(0, 'utf8').includes('blocked words') ? 2 : 0";
  const hook = { type: 'command', command: 'node', args: ['-e', script] };
  sandbox.write('.claude/settings.json', { hooks: { UserPromptSubmit: [{ hooks: [hook] }] } });
  const model = await sandbox.serve({ main: bigReads(sandbox, 12) });
  const session = sandbox.converse();
  for (const text of ['go', 'blocked words', '/tforge:off', 'more']) {
    session.say(text);
    await session.turn();
  }
  await session.end();
  expect([model.sent().length, model.sent().some(isPruned), mishaps(model)]).toEqual([
    14,
    false,
    [],
  ]);
});
