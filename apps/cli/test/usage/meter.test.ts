import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bash, call, jsonLines, replyRow } from '@tf/bench';
import { expect, test } from 'vitest';
import { installed, runtimeFile, scratch } from '../support.ts';
import { json, screen, writeData, writeTranscript } from './support.ts';

const fixture = (name) =>
  new URL(`../../../../packages/transcripts/test/fixtures/charges/${name}.jsonl`, import.meta.url);

function withHistory(sandbox = scratch()) {
  writeTranscript(sandbox, '-work-a-very-long-path-that-leads-to-the-shop/one.jsonl', [
    replyRow({ id: 'a', sessionId: 'one', at: '2026-11-01T23:30Z', write1h: 1e6, output: 1000 }),
    replyRow({
      id: 'b',
      sessionId: 'one',
      at: '2026-11-02T08:00Z',
      read: 1e6,
      model: 'claude-haiku-4-5',
    }),
  ]);
  writeTranscript(sandbox, '=cmd(),x/two.jsonl', [
    replyRow({ id: 'c', sessionId: 'two', at: '2026-12-05T08:00Z', input: 500 }),
  ]);
  return sandbox;
}

test('a session costs what the client says, with its subagent, its compaction and its fork', async () => {
  const sandbox = scratch();
  const agent = call('Agent', {
    description: 'look',
    prompt: 'SUBAGENT:a',
    run_in_background: false,
  });
  const model = await sandbox.serve({
    main: [[bash('seq 2000')], [agent]],
    subagents: { a: [[bash('echo b')]] },
    ttl: '1h',
  });
  const { session_id: id } = await sandbox.prompt('go', ['--allowedTools', 'Bash,Agent']);
  const compacted = await sandbox.prompt('/compact', ['--continue']);
  const forked = await sandbox.prompt('more', ['--continue', '--fork-session']);

  const { sessions, totals } = await json(sandbox, 'meter', 'session', '--by', 'subagent');
  expect(totals.requests).toBe(model.requests.length);
  expect(totals.totalCost).toBeCloseTo(forked.total_cost_usd, 6);
  expect(sessions[0].totalCost).toBeCloseTo(compacted.total_cost_usd, 6);
  expect(sessions[0].breakdown.map(({ subagent }) => subagent).sort()).toEqual([
    'compact',
    'general-purpose',
    'main',
  ]);

  const detail = await json(sandbox, 'meter', '--id', id.slice(0, 8));
  expect(detail).toMatchObject({ totalCost: sessions[0].totalCost, curve: { length: 3 } });
  expect(detail.results[0]).toMatchObject({ tool: 'Bash', subject: 'seq', request: 1, sends: 2 });
  expect(detail.firstRequest.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['tools', 'system', 'skill']),
  );
  expect(await screen(sandbox, 70, 'meter', 'session', id)).toMatch(/Context per request\n.*█/);
});

test('a call that the client bills and does not log is counted, once', async () => {
  const sandbox = scratch();
  const load = call('ToolSearch', { query: 'select:WebSearch' });
  await sandbox.serve({ main: [[load], [call('WebSearch', { query: 'cats' })]] });
  await sandbox.prompt('go', ['--allowedTools', 'WebSearch']);
  await sandbox.prompt('more', ['--continue']);
  const { total_cost_usd: cost } = await sandbox.prompt('more', ['--continue', '--fork-session']);
  const { subagents, totals } = await json(sandbox, 'meter', 'subagent');
  expect(subagents.map(({ subagent }) => subagent)).toEqual(['main', 'unlogged calls']);
  expect(totals.totalCost).toBeCloseTo(cost, 6);
});

test("all three agents and forge's workers are found, and every view has the same total", async () => {
  const sandbox = withHistory();
  cpSync(fixture('codex-resumed'), join(sandbox.home, '.codex/sessions/2027/rollout-1.jsonl'));
  cpSync(fixture('gemini'), join(sandbox.home, '.gemini/tmp/shop/chats/session-1.jsonl'));
  writeData(
    sandbox,
    'forge/usage.jsonl',
    jsonLines([
      {
        id: 'w',
        at: '2026-12-06T08:00Z',
        agent: 'claude',
        model: 'claude-haiku-5-5',
        turns: 2,
        tokens: { input: 70 },
      },
    ]),
  );
  const { agents, totals, unpricedModels } = await json(sandbox, 'meter', 'agent');
  expect(agents.map(({ agent, totalTokens }) => [agent, totalTokens])).toEqual([
    ['claude', 2_001_570],
    ['gemini', 6171],
    ['codex', 15_250],
  ]);
  expect(unpricedModels).toEqual(['gpt-6.3-astra']);
  for (const view of ['daily', 'weekly', 'monthly', 'session', 'blocks']) {
    const rows = (await json(sandbox, 'meter', view))[view];
    expect(rows.reduce((sum, row) => sum + row.totalTokens, 0)).toBe(totals.totalTokens);
    expect(rows.reduce((sum, row) => sum + row.totalCost, 0)).toBeCloseTo(totals.totalCost);
  }
  expect((await json(sandbox, 'report')).totals).toEqual({
    ...totals,
    totalCost: expect.closeTo(totals.totalCost),
  });

  await sandbox.tforge([
    'config',
    'set',
    'meter.prices',
    '{"gpt-6.3-astra":{"input":10,"output":40}}',
  ]);
  expect((await json(sandbox, 'meter', 'codex', 'daily')).totals.totalCost).toBeCloseTo(
    0.135 + 0.0015 + 0.01,
  );
});

test("it takes ccusage's flags and prints its fields", async () => {
  const sandbox = withHistory();
  const flags = [
    '--since',
    '20261102',
    '--until',
    '2026-11-30',
    '--timezone',
    'Asia/Tokyo',
    '--project',
    'shop',
    '--breakdown',
    '--offline',
  ];
  const counts = {
    inputTokens: 0,
    outputTokens: 1000,
    cacheCreationTokens: 1e6,
    cacheReadTokens: 1e6,
  };
  expect(await json(sandbox, 'meter', 'daily', ...flags)).toMatchObject({
    daily: [
      {
        date: '2026-11-02',
        period: '2026-11-02',
        ...counts,
        modelsUsed: ['claude-opus-5-6', 'claude-haiku-4-5'],
        modelBreakdowns: [{ modelName: 'claude-opus-5-6', cost: 8.02 }, { cost: 0.1 }],
      },
    ],
    totals: {
      ...counts,
      totalTokens: 2_001_000,
      totalCost: 8.12,
      inputEquivalentTokens: 2_105_000,
    },
  });
  const { monthly, projects } = await json(
    sandbox,
    'meter',
    'monthly',
    '--order',
    'desc',
    '--instances',
  );
  expect(monthly.map(({ month }) => month)).toEqual(['2026-12', '2026-11']);
  expect(projects['=cmd(),x']).toMatchObject([{ month: '2026-12', totalTokens: 500 }]);
  expect((await json(sandbox, 'meter', 'session', '--last', '1')).sessions).toMatchObject([
    { sessionId: 'two' },
  ]);
});

test('tables fit the screen, and CSV keeps names as text', async () => {
  const sandbox = withHistory();
  expect(await screen(sandbox, 160, 'meter', '-b')).toMatch(
    /Total +3 +500 +1,000 +0 +1,000,000 +1,000,000 +2,001,500 .* \$8.12/,
  );
  for (const [columns, view] of [
    [80, 'daily'],
    [80, 'blocks'],
    [44, 'session'],
  ])
    expect(await screen(sandbox, columns, 'meter', view, '-b')).toMatch(/Total .* 2M .*\$8.12/);
  const { stdout } = await sandbox.tforge(['meter', 'project', '--csv']);
  expect(stdout.split('\n').map((line) => line.slice(0, 19))).toEqual([
    'project,inputTokens',
    "'-work-a-very-long-",
    `"'=cmd(),x",500,0,0`,
  ]);
});

test.each([
  [['dayly'], 'neither a path nor a view'],
  [['daily', 'no/such'], 'no/such does not exist'],
  [['--since', '1 May'], 'YYYY-MM-DD'],
  [['--since', '20260202', '--until', '20260101'], 'is after'],
  [['weekly', '--active'], 'meter blocks'],
  [['--id', 'zzz'], 'No session starts with'],
])('meter %j is refused with its cause', async (args, cause) => {
  const { stdout, stderr, exitCode } = await scratch().tforge(['meter', ...args]);
  expect([stdout, stderr, exitCode]).toEqual(['', expect.stringContaining(cause), 1]);
});

test('the installed copy keeps history after the host deletes its transcripts', async () => {
  const sandbox = withHistory(await installed());
  const meter = () => sandbox.run(process.execPath, [runtimeFile(sandbox, 'cli.cjs'), 'meter']);
  await meter();
  rmSync(join(sandbox.home, '.claude', 'projects'), { recursive: true });
  expect(await meter()).toMatchObject({
    stderr: '',
    stdout: expect.stringMatching(/\$8.12[\s\S]*2 deleted transcripts/),
  });
});
