import { bash, call, jsonLines, noisyScript, replyRow, userRow } from '@tf/bench';
import { expect, test } from 'vitest';
import { ALLOW, idle, installed, scratch } from '../support.ts';
import { json, screen, writeData, writeTranscript } from './support.ts';

const START = Date.parse('2026-11-02T10:00Z');
const minute = (count) => START + count * 60_000;

/** A session whose context starts at 50,000 tokens, and grows by each result's 2.4 characters a token. */
function session(steps, opening = []) {
  let [cached, fresh, at] = [0, 50_000, 0];
  const rows = [...steps, []].flatMap(([name, input, result = '', pause = 1], index) => {
    const id = `call${index}`;
    const content = name ? [{ type: 'tool_use', id, name, input }] : [];
    const reply = replyRow({
      id: `m${index}`,
      at: minute(at),
      read: cached,
      write5m: fresh,
      content,
    });
    const growth = Math.round((result.length + JSON.stringify(input ?? '').length) / 2.4) + 20;
    [cached, fresh] = pause > 5 ? [0, cached + fresh + growth] : [cached + fresh, growth];
    at += pause;
    return name
      ? [reply, userRow([{ type: 'tool_result', tool_use_id: id, content: result }])]
      : [reply];
  });
  return [...opening, userRow('canary prompt'), ...rows];
}

const attached = (attachment) => ({ type: 'attachment', attachment });
const prose = (chars) =>
  Array.from({ length: chars / 40 }, (_, n) =>
    `canary ${(n * 2654435761).toString(36)} ${'abcdefghijklmnopqrstuvwxyz'.repeat(2).slice(n % 26)}`.slice(
      0,
      39,
    ),
  ).join('\n');

function worked() {
  const sandbox = scratch();
  const tool = (name) => ({ name, description: 'x'.repeat(30_000) });
  const opening = [
    attached({
      type: 'instructions',
      files: [{ path: '/canary/CLAUDE.md', content: 'x'.repeat(45_000) }],
    }),
    attached({
      type: 'skill_listing',
      content: '- canary-idle: Never used\nat all\n- canary-used: Used',
    }),
    attached({
      type: 'prompt_snapshot',
      systemPrompt: ['rules'],
      tools: [tool('mcp__canary_idle__a'), tool('mcp__canary_used__b')],
    }),
  ];
  const steps = [
    ['Bash', { command: 'cd x && canary-report --token hunter2' }, prose(4800)],
    ['Bash', { command: 'grep -rn total src' }, 'src/cart.ts:9:total'],
    ['Read', { file_path: '/canary/src/cart.ts', offset: 5, limit: 9 }, prose(24_000)],
    ['Read', { file_path: '/canary/src/cart.ts', offset: 50, limit: 9 }, 'more', 20],
    ['Skill', { skill: 'canary-used' }, 'ok'],
    ['mcp__canary_used__b', {}, 'ok'],
    ['Bash', { command: 'tforge map callers total' }, 'none'],
    ['mcp__plugin_tforge_tforge__read', {}, 'text'],
  ];
  writeTranscript(sandbox, '-canary-project/session.jsonl', session(steps, opening));
  return sandbox;
}

test('report says where the context went and what to change, on one screen', async () => {
  const sandbox = worked();
  const report = await json(sandbox, 'report');
  expect(report.firstRequest.median).toBe(50_000);
  expect(report.firstRequest.latest.parts[0]).toEqual({
    kind: 'instructions',
    name: '/canary/CLAUDE.md',
    tokens: 15_000,
  });
  expect(report.misses).toMatchObject([{ cause: 'expired', requests: 1 }]);
  // 10,000 tokens: written twice at $5 a million, for the miss, and read four times at $0.20.
  expect(report.resent[0]).toMatchObject({ name: 'Read', cost: expect.closeTo(0.108, 2) });
  const advice = Object.fromEntries(report.advice.map((one) => [one.id, one]));
  expect(advice['unused-server']).toMatchObject({
    command: 'claude mcp remove canary_idle',
    amount: expect.closeTo(0.114, 2),
  });
  expect(advice['long-cache'].amount).toBeCloseTo(report.misses[0].cost - 0.062 * 3, 2);

  const text = await screen(sandbox, 80, 'report');
  expect(text.split('\n').length).toBeLessThanOrEqual(24);
  expect(text.match(/^ {2}\d\. \$0\.\d\d .+/gm)).toHaveLength(3);
});

test('report --share holds no prompt, path, command, project or tool name', async () => {
  const sandbox = worked();
  const [own, shared] = [await json(sandbox, 'report'), await json(sandbox, 'report', '--share')];
  const names =
    /canary|hunter2|\/work|CLAUDE\.md|cart|grep|Bash|Read\b|Skill|mcp__|session\.jsonl|claude mcp/;
  expect(JSON.stringify(own)).toMatch(names);
  expect(JSON.stringify(shared)).not.toMatch(names);
  expect(await screen(sandbox, 80, 'report', '--share')).not.toMatch(names);
  expect(shared.totals).toEqual(own.totals);
});

test('discover finds bare commands, chains, idle servers and skills, and the use of our tools', async () => {
  const sandbox = worked();
  expect(await json(sandbox, 'discover')).toMatchObject({
    commands: [{ command: 'canary-report', calls: 1, tokens: 2000 }],
    chains: [
      { kind: 'same-file', extraRequests: 1 },
      { kind: 'search-then-read', extraRequests: 1 },
    ],
    unused: [
      { kind: 'mcp', name: 'canary_idle' },
      { kind: 'skill', name: 'canary-idle' },
    ],
    ownTools: { calls: { map: 1, read: 1 }, otherCalls: 3, share: 0.4 },
  });
  const text = await screen(sandbox, 80, 'discover');
  expect(text).toContain('canary-report');
  expect(text).not.toContain('hunter2');
});

test('gain prices each cut by the requests that followed it, net of rewrites and fetches', async () => {
  const sandbox = scratch();
  const request = (count, read, write5m) =>
    replyRow({ id: `m${count}`, at: minute(count), read, write5m });
  writeTranscript(sandbox, 'p/session.jsonl', [
    request(0, 0, 100_000),
    request(1, 100_000, 10),
    request(2, 100_010, 10),
    request(3, 20_000, 30_000),
    request(4, 50_000, 10),
    request(5, 50_010, 10),
  ]);
  const entry = (count, line, session = 'session') => ({ at: minute(count), session, ...line });
  const cut = { type: 'compact', mechanism: 'novel', charsBefore: 25_000, charsAfter: 1000 };
  writeData(
    sandbox,
    'ledger/2026-11-02.jsonl',
    jsonLines([
      entry(0.5, cut),
      entry(0.5, { type: 'added', mechanism: 'lean', chars: 2400 }),
      entry(2.5, { type: 'prune', reason: 'pays', calls: 9, tokens: 45_000 }),
      entry(4.5, { type: 'fetch' }),
      entry(3000, cut, 'no-transcript'),
    ]),
  );
  const gain = await json(sandbox, 'gain', '-z', 'UTC');
  const costs = Object.fromEntries(gain.mechanisms.map(({ name, cost }) => [name, cost * 1e6]));
  expect(costs).toEqual({
    novel: expect.closeTo(10_000 * (5 + 0.2)),
    // A tool that lean left loaded is still sent after the prune.
    lean: expect.closeTo(-1000 * (5 + 4 * 0.2)),
    prune: expect.closeTo(3 * 45_000 * 0.2 - 30_000 * (5 - 0.2)),
    'fetched back': expect.closeTo(-5000 * 5 - 50_000 * 0.2),
  });
  expect(gain).toMatchObject({
    daily: [{ date: '2026-11-02' }, { date: '2026-11-04', cost: 0 }],
    fetchedBack: { cuts: 11, fetches: 1 },
    unpricedEvents: 1,
  });
  expect(await screen(sandbox, 80, 'gain', '-z', 'UTC')).toMatch(
    /^tforge cost about \$0.11 net.*\n.* [▁-█]{3} /,
  );
});

test('gain follows a real session: its cut, its rules, its lean and the tool that it loaded', async () => {
  const sandbox = await installed();
  sandbox.write('build.cjs', noisyScript(300));
  const load = call('ToolSearch', { query: 'select:Workflow' });
  await sandbox.serve({ main: [[bash('node build.cjs')], [load], ...idle(2)] });
  const { total_cost_usd: billed } = await sandbox.prompt('go', ALLOW);
  const { mechanisms, totals } = await json(sandbox, 'gain');
  const { compaction, lean, rules } = Object.fromEntries(mechanisms.map((row) => [row.name, row]));
  expect(compaction).toMatchObject({
    events: 1,
    tokens: expect.closeTo(compaction.cutTokens * 4, -1),
  });
  expect(lean.events).toBe(1);
  expect([lean.cost, rules.cost].map(Math.sign)).toEqual([1, -1]);
  expect(totals.billed).toBeCloseTo(billed, 6);
});

test.each(['meter', 'report', 'gain', 'discover'])(
  '%s says so when there is nothing to show',
  async (command) => {
    expect(await screen(scratch(), 100, command)).toMatch(
      /No transcripts were found|has done nothing/,
    );
  },
);
