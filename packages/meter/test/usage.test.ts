import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { jsonLines, replyRow, userRow } from '../../../bench/src/harness/transcript.ts';
import {
  byBlock,
  byDimension,
  byPeriod,
  bySession,
  Calendar,
  HOUR,
  loadUsage,
  missOf,
  paceOf,
  parseDay,
  select,
  sumOf,
} from '../src/usage/index.ts';

function history() {
  const root = mkdtempSync(join(tmpdir(), 'usage-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const [projects, file] = [join(root, 'projects'), join(root, 'usage.db')];
  mkdirSync(projects);
  const write = (name, rows) => {
    const path = join(projects, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, jsonLines(rows));
    return path;
  };
  const load = (options = {}) =>
    loadUsage({ paths: [projects], cache: { file, release: '1' }, ...options });
  return { root, file, write, load };
}

function listOf({ bills }) {
  const list = [];
  bills.forEach((bill) => void list.push(bill));
  return list;
}

const inputs = (log) => listOf(log).map(({ input }) => input);
const loaded = async (facts, options = {}) => {
  const { write, load } = history();
  write(
    'shop/session.jsonl',
    facts.map((one, index) => replyRow({ id: `m${index}`, ...one })),
  );
  return load(options);
};
const costs = async (facts, options = {}) =>
  listOf(await loaded(facts, options)).map(({ cost }) => +cost.toFixed(6));

test('whatever is done to the files, a cached run equals a fresh one', async () => {
  const row = fc.record({
    id: fc.nat(12).map(String),
    input: fc.nat(9),
    output: fc.nat(9),
    padding: fc.nat(2500),
  });
  const step = fc.record({
    kind: fc.constantFrom('append', 'append', 'half', 'truncate', 'overwrite', 'replace', 'fork'),
    name: fc.constantFrom('a', 'b'),
    rows: fc.array(row, { maxLength: 4 }),
    share: fc.nat(100).map((n) => n / 100),
  });
  const holds = async (steps) => {
    const { write, load } = history();
    const paths = { a: write('p/a.jsonl', []), b: write('p/b.jsonl', []) };
    for (const { kind, name, rows, share } of steps) {
      const path = paths[name];
      const text = jsonLines(
        rows.flatMap((one) => [
          userRow('x'.repeat(one.padding)),
          replyRow({ ...one, sessionId: name }),
        ]),
      );
      const cut = Math.floor(text.length * share);
      if (kind === 'half') {
        appendFileSync(path, text.slice(0, cut));
        await load();
      }
      if (kind === 'half' || kind === 'append')
        appendFileSync(path, kind === 'half' ? text.slice(cut) : text);
      if (kind === 'truncate') truncateSync(path, Math.floor(readFileSync(path).length * share));
      if (kind === 'overwrite') writeFileSync(path, text);
      if (kind === 'fork') writeFileSync(paths.b, readFileSync(paths.a) + text);
      if (kind === 'replace') {
        writeFileSync(`${path}.new`, text);
        renameSync(`${path}.new`, path);
      }
      expect(listOf(await load())).toEqual(listOf(await load({ cache: undefined })));
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 10 }), holds), {
    seed: 1,
    numRuns: 25,
  });
});

test('only new bytes are read, and a deleted or moved transcript still counts once', async () => {
  const { write, load } = history();
  const path = write('p/session.jsonl', [
    userRow('x'.repeat(9000)),
    replyRow({ id: 'a', input: 1 }),
  ]);
  await load();
  expect((await load()).read.bytes).toBe(0);
  const more = jsonLines([replyRow({ id: 'b', input: 2 })]);
  appendFileSync(path, more);
  expect((await load()).read.bytes).toBe(more.length);

  const moved = write('worktree/session.jsonl', []);
  renameSync(path, moved);
  expect(listOf(await load()).map(({ origin }) => origin.project)).toEqual([
    'worktree',
    'worktree',
  ]);
  rmSync(moved);
  expect(inputs(await load())).toEqual([1, 2]);
  expect(inputs(await load({ history: false }))).toEqual([]);
});

test('a request counts once, at its fullest, for the session and subagent that made it', async () => {
  const { write, load } = history();
  const copy = (row) => ({ ...row, sessionId: 'a-fork', requestSessionId: 'session' });
  const first = replyRow({ id: 'a', input: 10, output: 3 });
  const last = replyRow({
    id: 'a',
    input: 10,
    output: 159,
    at: '2026-11-02T10:00:05Z',
    usage: { speed: 'fast' },
  });
  write('p/a-fork.jsonl', [
    copy(first),
    copy(replyRow({ id: 'a' })),
    replyRow({ id: 'f', input: 1, sessionId: 'a-fork' }),
  ]);
  const nested = {
    type: 'progress',
    data: {
      type: 'agent_progress',
      agentId: 'x',
      message: replyRow({ id: 's', input: 20, output: 1 }),
    },
  };
  write('p/session.jsonl', [first, last, nested]);
  write('p/session/subagents/flows/agent-x.jsonl', [
    replyRow({ id: 's', input: 20, output: 9, agentId: 'x' }),
  ]);
  write('p/session/subagents/flows/agent-x.meta.json', [{ agentType: 'Explore' }]);
  expect(listOf(await load())).toMatchObject([
    { input: 1, origin: { sessionId: 'a-fork' } },
    {
      output: 159,
      at: Date.parse(first.timestamp),
      origin: { sessionId: 'session', isFast: true },
    },
    { output: 9, origin: { project: 'p', sessionId: 'session', subagent: 'Explore' } },
  ]);
});

test('the cache holds no text, and a damaged or unwritable one is reported and worked around', async () => {
  const { root, file, write, load } = history();
  write('p/session.jsonl', [
    userRow('private prompt'),
    replyRow({ id: 'a', input: 1, content: [{ type: 'text', text: 'private reply' }] }),
  ]);
  await load();
  expect(readFileSync(file, 'latin1')).toContain('claude-opus-5-6');
  expect(readFileSync(file, 'latin1')).not.toContain('private');

  writeFileSync(file, 'not a database '.repeat(500));
  const rebuilt = await load();
  expect([inputs(rebuilt), rebuilt.warnings]).toEqual([[1], [expect.stringContaining('damaged')]]);
  expect(await load()).toMatchObject({ warnings: [], read: { bytes: 0 } });
  const uncached = await load({ cache: { file: join(root, 'usage.db', 'below'), release: '1' } });
  expect([inputs(uncached), uncached.warnings]).toEqual([
    [1],
    [expect.stringContaining('cannot be used')],
  ]);
});

test('prices follow the cache lifetime, the tier, the date and the premiums that the client bills', async () => {
  const usual = { input: 10_000, output: 1000, read: 20_000 };
  const advisor = { type: 'advisor_message', model: 'claude-fable-5-2', input_tokens: 100_000 };
  const long = { model: 'claude-opus-4-6', input: 300_000 };
  expect(
    await costs([
      { write5m: 1e6 },
      { write1h: 1e6 },
      { ...long, at: '2026-03-01' },
      { ...long, at: '2026-04-01' },
      { ...usual, usage: { speed: 'fast' } },
      { ...usual, usage: { speed: 'fast' }, model: 'claude-opus-4-7' },
      { ...usual, usage: { inference_geo: 'us' } },
      { ...usual, usage: { server_tool_use: { web_search_requests: 3 } } },
      { ...usual, usage: { iterations: [advisor] } },
    ]),
  ).toEqual([5, 8, 3, 1.5, 0.128, 0.51, 0.0704, 0.094, 0.064, 0.8]);
});

test("an unknown model is unpriced and not free, until the user's own price covers it", async () => {
  const facts = [{ model: 'local-7b', input: 1e6, read: 1e6 }];
  expect(listOf(await loaded(facts))).toMatchObject([{ isPriced: false, equivalent: 1.1e6 }]);
  expect(await costs(facts, { prices: { 'Local-7B': { input: 2, output: 4 } } })).toEqual([2.2]);
});

test("the host's statement adds only what no request explains", async () => {
  const statement = (inputTokens, model = 'claude-opus-5-6[1m]') => ({
    type: 'cost-state',
    startTime: Date.parse('2026-11-02'),
    modelUsage: { [model]: { inputTokens } },
  });
  const [first, later] = [
    replyRow({ id: 'a', input: 10 }),
    replyRow({ id: 'b', input: 50, at: '2026-11-03' }),
  ];
  const inputsOf = async (...files) => {
    const { write, load } = history();
    for (const [index, rows] of files.entries()) write(`p${index}/session.jsonl`, rows);
    await load();
    return inputs(await load());
  };
  expect(await inputsOf([first, statement(13), later])).toEqual([10, 50, 3]);
  expect(await inputsOf([first, statement(13)], [first, statement(13)])).toEqual([10, 3]);
  expect(await inputsOf([first, statement(7)])).toEqual([10]);
  expect(await inputsOf([first, statement(13, 'renamed')])).toEqual([10]);
  expect(await inputsOf([{ ...first, requestSessionId: 'parent' }, later, statement(900)])).toEqual(
    [10, 50],
  );
});

test("forge's workers count, unless their host logged them", async () => {
  const { root, write, load } = history();
  write('p/session.jsonl', [replyRow({ id: 'a', input: 1 })]);
  const worker = (id, more) => ({
    id,
    at: '2026-11-02T10:00:00Z',
    project: '/work/shop',
    agent: 'claude-code',
    model: 'claude-haiku-5-5',
    turns: 4,
    tokens: { input: 1e6 },
    ...more,
  });
  const workersFile = join(root, 'usage.jsonl');
  writeFileSync(
    workersFile,
    `${jsonLines([worker('1', { sessionId: 'session' }), worker('2'), worker('3', { cost: 7, agent: 'codex' })])}{"id":`,
  );
  expect(listOf(await load({ workersFile }))).toMatchObject([
    { input: 1, origin: { project: '-work-shop' } },
    {
      requests: 4,
      cost: 0.1,
      origin: { agent: 'claude', project: '-work-shop', subagent: 'forge worker' },
    },
    { cost: 7, origin: { agent: 'codex' } },
  ]);
});

test('every view adds up to the same total, in any zone', async () => {
  const facts = fc.record({
    at: fc.integer({ min: 1.77e12, max: 1.775e12 }),
    input: fc.nat(1e5),
    output: fc.nat(1e4),
    agentId: fc.constantFrom(undefined, 'x'),
  });
  const holds = async (requests, zone, resets) => {
    const { bills } = await loaded(requests, { cache: undefined });
    const limits = resets.map((resetsAt) => ({
      agent: 'claude',
      minutes: 300,
      resetsAt,
      usedPercent: 1,
    }));
    const views = [
      ...['daily', 'weekly', 'monthly'].map((period) =>
        byPeriod(bills, period, new Calendar(zone)),
      ),
      bySession(bills),
      byDimension(bills, 'subagent'),
      byBlock(bills, bills, {
        limits: [...limits, ...limits.map((one) => ({ ...one, resetsAt: requests[0].at + HOUR }))],
      }).map(({ group }) => group),
    ];
    const total = requests.reduce((sum, { input, output }) => sum + input + output, 0);
    for (const groups of views) expect(sumOf(groups).totals.tokens).toBe(total);
  };
  const zones = fc.constantFrom('UTC', 'Asia/Kathmandu', 'America/New_York');
  const resets = fc.array(fc.integer({ min: 1.77e12, max: 1.775e12 }));
  await fc.assert(
    fc.asyncProperty(fc.array(facts, { minLength: 1, maxLength: 40 }), zones, resets, holds),
    { seed: 1, numRuns: 30 },
  );
});

test('days follow the zone through a change of clocks, and bad dates are refused', async () => {
  const york = new Calendar('America/New_York', 'sunday');
  expect(
    ['2026-03-08T04:59Z', '2026-03-09T04:00Z'].map((at) => york.dayOf(Date.parse(at))),
  ).toEqual(['2026-03-07', '2026-03-09']);
  expect([york, new Calendar()].map((one) => one.periodOf('weekly', '2026-03-08'))).toEqual([
    '2026-03-08',
    '2026-03-02',
  ]);
  expect(york.startOfLast('monthly', 3, Date.parse('2027-01-31T12:00Z'))).toBe('2026-11-01');
  const { bills } = await loaded([
    { input: 1, at: '2026-03-08T04:59Z' },
    { input: 2, at: '2026-03-08T05:00Z' },
  ]);
  expect(inputs({ bills: select(bills, { until: parseDay('20260307') }, york) })).toEqual([1]);
  expect(() => parseDay('2026-02-30')).toThrow('not a date');
  expect(() => new Calendar('Mars/Olympus')).toThrow('not a time zone');
});

test('a window that the host reported is exact, and an estimate yields to it', async () => {
  const at = (time) => Date.parse(`2026-11-02T${time}Z`);
  const { bills } = await loaded(
    ['08:20', '10:40', '11:40', '16:10'].map((time) => ({ at: at(time), input: 1e6 })),
  );
  const limits = [{ agent: 'claude', minutes: 300, resetsAt: at('15:30'), usedPercent: 40 }];
  const blocks = byBlock(bills, bills, { limits });
  expect(blocks.map(({ start, end, limit }) => [start, end, limit?.usedPercent])).toEqual([
    [at('08:00'), at('10:30'), undefined],
    [at('10:30'), at('15:30'), 40],
    [at('16:00'), at('21:00'), undefined],
  ]);
  expect(paceOf(blocks[1], at('14:30'))).toMatchObject({
    remainingMinutes: 60,
    costPerHour: 8,
    projectedCost: 16,
  });
});

test('a miss has a cause, and costs what it paid above a cached read', async () => {
  const start = Date.parse('2026-11-02');
  const minute = (count, more) => ({ at: start + count * 60_000, write5m: 100_000, ...more });
  const list = listOf(
    await loaded([
      minute(0),
      minute(1, { write5m: 10, read: 100_000 }),
      minute(10),
      minute(80),
      minute(81),
      minute(82, { write5m: 30_000 }),
      minute(83, { model: 'claude-sonnet-5-6' }),
    ]),
  );
  const misses = list.map((bill, index) => missOf(list[index - 1], bill));
  expect(misses.map((miss) => miss?.cause)).toEqual([
    undefined,
    undefined,
    'expired',
    'idle',
    'changed',
    'shrunk',
    'model',
  ]);
  expect(misses[2].cost).toBeCloseTo(0.1 * (5 - 0.2));
});

test('a worker that used nothing is no request, and leaves no model unpriced', async () => {
  const { root, write, load } = history();
  write('p/session.jsonl', [replyRow({ id: 'a', input: 1 })]);
  const workersFile = join(root, 'usage.jsonl');
  const attempt = { id: '1', at: '2026-11-02T10:00:00Z', model: 'sonnet', turns: 0, cost: 0 };
  writeFileSync(workersFile, jsonLines([{ ...attempt, tokens: { input: 0, output: 0 } }]));
  expect(listOf(await load({ workersFile }))).toMatchObject([{ input: 1, isPriced: true }]);
});
