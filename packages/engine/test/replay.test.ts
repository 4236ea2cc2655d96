import { claudeCode } from '@tf/transcripts';
import { expect, test } from 'vitest';
import { defaultConfig, replay } from '../src/index.ts';

const HOST = {
  leanTokens: (level) => (level === 'off' ? 0 : 5000),
  deferredTools: (level) => new Map(level === 'off' ? [] : [['Agent', 1000]]),
  currentName: (tool) => tool,
  rulesFrameChars: 0,
  stashFolder: () => '/stash',
  outputOf: ({ text }) => ({ text, exitCode: 0 }),
  canFetch: () => true,
};
const HOUR = 3_600_000;

const fileText = (n) =>
  Array.from({ length: 400 }, (_, line) => `const file${n}_line${line} = compute(${line});`).join(
    '\n',
  );
const reads = (count) =>
  Array.from({ length: count }, (_, n) => ['Read', { file_path: `/p/f${n}.ts` }, fileText(n)]);

/** A step is a call with its result, or 'later' for a prompt after the cache has expired. */
function thread(steps, { prefix = 30_000, ...more } = {}) {
  const events = [];
  let [at, cached, fresh] = [Date.parse('2027-01-01'), 0, prefix];
  for (const [n, step] of steps.entries()) {
    if (step === 'later') {
      [at, cached, fresh] = [at + 2 * HOUR, 0, cached + fresh];
      events.push({ type: 'prompt', at, text: 'more' });
      continue;
    }
    const [tool, input, text] = step;
    const usage = { input: 0, cacheRead: cached, cacheWrite5m: fresh, cacheWrite1h: 0, output: 50 };
    const calls = [claudeCode.toToolCall(`c${n}`, tool, input)];
    events.push(
      {
        type: 'request',
        at,
        id: `r${n}`,
        model: 'claude-opus-4-8',
        usage,
        thinkingChars: 0,
        text: '',
        calls,
      },
      { type: 'result', at, callId: `c${n}`, text, isError: false, isOpaque: false },
    );
    [cached, fresh] = [cached + fresh, 50 + Math.round(text.length / 2.4)];
  }
  return { sessionId: 's', project: 'p', cwd: '/p', isHeadless: false, events, ...more };
}

const run = (...threads) => replay(threads, HOST);
const mechanism = (report, name) => report.mechanisms.find((one) => one.name === name);
const edit = (old_string) => ['Edit', { file_path: '/p/f0.ts', old_string, new_string: '' }, 'ok'];

test('the baseline is what was recorded, and with the engine off so is the rest', async () => {
  const report = await replay([thread(reads(40))], HOST, { ...defaultConfig(), enabled: false });
  expect(report.baseline.cost).toBeCloseTo(report.recorded.cost, 9);
  expect(report.tforge).toEqual(report.baseline);
});

test('a decision never sees the future: a session that ends just after a prune pays for it', async () => {
  const prunesAfter = async (count) => (await run(thread(reads(count)))).sessions[0].prunes;
  let count = 9;
  while ((await prunesAfter(count)) === 0) count++;
  expect(mechanism(await run(thread(reads(count))), 'prune').cost).toBeLessThan(0);
  expect(mechanism(await run(thread(reads(count + 25))), 'prune').cost).toBeGreaterThan(0);
});

test('using text found only in what was removed costs a request and that text, once', async () => {
  const ending = (...steps) => run(thread([...reads(40), ...steps, edit('')]));
  const visible = await ending(edit('const file39_line7 = compute(7);'), edit(''));
  const removed = await ending(
    edit('const file0_line7 = compute(7);'),
    edit('const file0_line8 = compute(8);'),
  );
  expect([visible.extraRequests, removed.extraRequests]).toEqual([0, 1]);
  expect(removed.tforge.requests).toBe(removed.baseline.requests + 1);
  expect(removed.tforge.cost - visible.tforge.cost).toBeGreaterThan(
    (fileText(0).length / 2.4) * 6.25e-6,
  );
  expect(visible.pessimistic.requests).toBeGreaterThan(visible.tforge.requests + 2);
});

test('the rules are a cost, and lean never takes more than 45% of the prefix', async () => {
  const report = await run(thread(reads(1), { prefix: 10_000 }));
  expect(mechanism(report, 'rules').cost).toBeLessThan(0);
  expect(mechanism(report, 'lean').tokens).toBeCloseTo(4500);
});

test('loading a deferred tool costs a request, until the project has made a habit of it', async () => {
  const steps = [
    ['Agent', {}, 'report'],
    ['Agent', {}, 'report'],
  ];
  const report = await run(thread(steps), thread(['later', ...steps], { sessionId: 'next' }));
  const extra = Object.fromEntries(
    report.sessions.map(({ id, extraRequests }) => [id, extraRequests]),
  );
  expect(extra).toEqual({ s: 1, next: 0 });
});

test('a small context is pruned only between interactive turns', async () => {
  const small = Array(9).fill(['Bash', { command: 'true' }, '']);
  const steps = [...reads(2), ...small, 'later', ...small];
  expect((await run(thread(steps))).sessions[0].prunes).toBe(1);
  expect((await run(thread(steps, { isHeadless: true }))).sessions[0].prunes).toBe(0);
});

test('a first prompt that calls for a deferred tool gets it up front, at the price of its definition', async () => {
  const host = { ...HOST, toolsCalledFor: (prompt) => (prompt === 'delegate' ? ['Agent'] : []) };
  const asked = (text) => {
    const one = thread([['Agent', {}, 'report']]);
    return replay([{ ...one, events: [{ type: 'prompt', at: 0, text }, ...one.events] }], host);
  };
  const [plain, called] = [await asked('go'), await asked('delegate')];
  expect([plain.extraRequests, called.extraRequests]).toEqual([1, 0]);
  expect(mechanism(called, 'lean').tokens).toBeCloseTo(4000 * 1.7);
});

/** A conversation on the hour's cache, with ten minutes before the requests that `pausesAt` picks. */
function onLongCache(count, pausesAt = () => false) {
  const one = thread(Array(count).fill(['Bash', { command: 'true' }, 'x'.repeat(2400)]));
  let delay = 0;
  for (const [index, event] of one.events.entries()) {
    if (event.type === 'result' && pausesAt((index + 1) / 2)) delay += HOUR / 6;
    event.at += delay;
    if (event.usage)
      event.usage = { ...event.usage, cacheWrite1h: event.usage.cacheWrite5m, cacheWrite5m: 0 };
  }
  return one;
}

test('the short cache is charged for every pause, and is given up where they are frequent', async () => {
  const config = { ...defaultConfig(), shortCache: true, lean: 'off', rules: false };
  config.prune.enabled = false;
  const saving = async (one) =>
    mechanism(await replay([one], { ...HOST, choosesCache: true }, config), 'shortCache').cost;
  const unbroken = onLongCache(20);
  const written = unbroken.events.reduce((sum, { usage }) => sum + (usage?.cacheWrite1h ?? 0), 0);
  expect(await saving(unbroken)).toBeCloseTo(written * 0.75 * 5e-6);
  expect(await saving(onLongCache(20, (n) => n === 18))).toBeLessThan(0);
  const twoPauses = await saving(onLongCache(20, (n) => n === 4 || n === 5));
  expect(await saving(onLongCache(20, (n) => n >= 4))).toBeCloseTo(twoPauses);
  expect(await saving(thread(reads(9)))).toBe(0);
});

test('the alternatives are counted only on request, and a summary pays for itself and for lost lines', async () => {
  const steps = [...reads(40), edit('const file0_line7 = compute(7);')];
  const compare = async (one) => {
    const report = await replay([thread(one)], HOST, defaultConfig(), { compare: true });
    return { ...report, summary: report.alternatives.find(({ name }) => /summary/.test(name)) };
  };
  expect((await run(thread(steps))).alternatives).toEqual([]);
  const [short, long, editing] = [
    await compare(reads(3)),
    await compare(reads(40)),
    await compare(steps),
  ];
  expect(short.summary).toMatchObject({ ...short.baseline, extraRequests: 0 });
  expect(long.summary.tokens / long.summary.requests).toBeLessThan(100_000);
  expect(long.summary.requests).toBeGreaterThan(40);
  expect(editing.summary.extraRequests).toBe(long.summary.extraRequests + 1);
});
