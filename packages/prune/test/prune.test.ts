import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caution, outlay, planPrune, readiness } from '../src/index.ts';

const POLICY = { keepRequests: 8, isPinned: () => false };
const WARM = {
  readRate: 0.1,
  writeRate: 1.25,
  isCold: false,
  paybackRequests: 18,
  patience: 1,
  contextTokens: 1e6,
};

const call = (id, more = {}) => ({
  id,
  tokens: 5000,
  frees: 4900,
  views: [],
  changes: [],
  goal: id,
  failed: false,
  ...more,
});
const step = (...calls) => ({ thinking: 0, other: 0, calls, isAnchored: false });
const filler = (count) => Array.from({ length: count }, (_, n) => step(call(`filler${n}`)));
const going = (steps, policy = POLICY) => planPrune(steps, policy).callIds;
const view = (path, isWhole = true) => ({ views: [{ path, isWhole }] });

test('whatever the conversation and the settings, recent, anchored, pinned and failing calls stay', () => {
  const path = fc.constantFrom('/a', '/b', '/pinned');
  const calls = fc.record({
    frees: fc.nat(9000),
    views: fc.array(fc.record({ path, isWhole: fc.boolean() }), { maxLength: 1 }),
    changes: fc.array(path, { maxLength: 1 }),
    failed: fc.boolean(),
  });
  const steps = fc.array(
    fc.record({
      thinking: fc.nat(900),
      isAnchored: fc.boolean(),
      calls: fc.array(calls, { maxLength: 3 }),
    }),
    { maxLength: 40, size: 'max' },
  );
  const holds = (raw, keepRequests) => {
    const conversation = raw.map((one, s) => ({
      ...one,
      other: 9,
      calls: one.calls.map((c, n) => call(`${s}.${n}`, { ...c, tokens: 9000 })),
    }));
    const { callIds, keepFrom } = planPrune(conversation, {
      keepRequests,
      isPinned: (p) => p === '/pinned',
    });
    for (const [index, { calls, isAnchored }] of conversation.entries()) {
      for (const { failed, views, changes } of calls.filter(({ id }) => callIds.includes(id))) {
        expect(index).toBeLessThan(conversation.length - 8);
        expect([isAnchored, failed]).toEqual([false, false]);
        expect([...views.map((one) => one.path), ...changes]).not.toContain('/pinned');
      }
    }
    expect(keepFrom).toBeLessThanOrEqual(Math.max(0, conversation.length - 8));
  };
  fc.assert(fc.property(steps, fc.nat(12), holds), { seed: 1, numRuns: 200 });
});

test('a file being worked on keeps its latest whole view and all that followed', () => {
  const edit = (id) => step(call(id, { changes: ['/a'] }));
  const early = [
    step(call('stale', view('/a'))),
    edit('early'),
    step(call('whole', view('/a'))),
    edit('later'),
    step(call('part', view('/a', false))),
  ];
  expect(going([...early, ...filler(7), edit('now')])).toEqual(['stale', 'early']);
  expect(going([...early, ...filler(8)])).toHaveLength(5);
});

test.each(['/p/CLAUDE.md', '/p/docs/plans/x.md', 'C:\\p\\TODO.md', '/p/IMPLEMENTATION_PLAN.md'])(
  '%s stays',
  (path) => {
    expect(
      going([
        step(call('kept', view(path))),
        step(call('other', view('/p/airplan.md'))),
        ...filler(8),
      ]),
    ).toEqual(['other']);
  },
);

test('it waits longer when writes are dearer or reads cheaper, and not at all when the cache is cold', () => {
  const firstPrune = (economics) => {
    for (let length = 1; length < 200; length++) {
      if (readiness(planPrune(filler(length), POLICY), { ...WARM, ...economics }) >= 1)
        return length;
    }
  };
  expect(firstPrune({ isCold: true })).toBe(9);
  expect(firstPrune({})).toBeGreaterThan(16);
  expect(firstPrune({ writeRate: 2 })).toBeGreaterThan(firstPrune({}));
  expect(firstPrune({ readRate: 0.05 })).toBeGreaterThan(firstPrune({}));
});

test('it does not prune a little at the price of rewriting a lot', () => {
  const plan = planPrune([{ ...step(), other: 300_000 }, ...filler(30)], POLICY);
  expect(readiness(plan, WARM)).toBeLessThan(1);
  expect(readiness(plan, { ...WARM, isCold: true })).toBeGreaterThan(1);
});

test('caution grows with the share that is fetched back', () => {
  expect([caution(20, 2), caution(20, 8), caution(20, 16), caution(200, 16)]).toEqual([1, 2, 4, 1]);
});

test('a warm prune waits until the conversation can afford it, unless patience is zero', () => {
  const plan = planPrune(filler(60), POLICY);
  const price = outlay(plan, WARM);
  expect(readiness(plan, { ...WARM, stake: price })).toBeGreaterThan(1);
  expect(readiness(plan, { ...WARM, stake: price / 10 })).toBeLessThan(1);
  expect(readiness(plan, { ...WARM, stake: 0, patience: 0 })).toBeGreaterThan(1);
  expect(readiness(plan, { ...WARM, stake: 0, isCold: true })).toBeGreaterThan(1);
});
