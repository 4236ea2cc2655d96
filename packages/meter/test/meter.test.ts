import { inputTokens } from '@tf/transcripts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { charsPerToken, costOf, editedUsage, ratesFor, span } from '../src/index.ts';

const NOW = Date.parse('2027-01-01');
const usage = (some) => ({
  input: 0,
  cacheRead: 0,
  cacheWrite5m: 0,
  cacheWrite1h: 0,
  output: 0,
  ...some,
});

test.each([
  ['claude-fable-5-2', 8, 40, 0.2],
  ['claude-fable-5-1', 10, 50, 0.25],
  ['claude-opus-5-6[1m]', 4, 20, 0.2],
  ['claude-opus-4-8', 5, 25, 0.5],
  ['claude-sonnet-5-6', 2, 10, 0.1],
  ['us.anthropic.claude-haiku-4-5-20251001-v1:0', 1, 5, 0.1],
])('%s is priced as the client prices it', (model, input, output, cacheRead) => {
  expect(ratesFor(model, NOW)).toEqual({
    input,
    output,
    cacheRead,
    cacheWrite5m: input * 1.25,
    cacheWrite1h: input * 2,
  });
});

test('a long prompt has its own tier, and an unknown model has no price', () => {
  expect(costOf(usage({ input: 300_000 }), 'claude-haiku-5-5', NOW)).toBeCloseTo(0.15);
  expect(costOf(usage({ input: 30_000 }), 'claude-haiku-5-5', NOW)).toBeCloseTo(0.003);
  expect(costOf(usage({ input: 1 }), 'claude-opus-9', NOW)).toBeUndefined();
});

test('the tokenizer changes after the 4.6 models', () => {
  const models = [
    'claude-sonnet-4-20250514',
    'claude-opus-4-6',
    'claude-opus-4-7',
    'claude-opus-5-6',
  ];
  expect(models.map(charsPerToken)).toEqual([2.9, 2.9, 2.4, 2.4]);
});

test('a changed prefix is written again from the change on, and a recorded miss stays one', () => {
  const spans = [span(1000), { ...span(500, 50), isChanged: true }, span(300), span(200)];
  const warm = usage({ cacheRead: 1800, cacheWrite1h: 200 });
  expect(editedUsage(warm, spans)).toEqual(usage({ cacheRead: 1000, cacheWrite1h: 550 }));
  expect(editedUsage(usage({ cacheWrite5m: 2000 }), spans)).toEqual(usage({ cacheWrite5m: 1550 }));
  spans[1].isChanged = false;
  expect(editedUsage(warm, spans)).toEqual(usage({ cacheRead: 1350, cacheWrite1h: 200 }));
});

test('with no edit, the bill model gives back what was recorded', () => {
  const count = fc.nat(100_000);
  const usages = fc.record({
    input: count,
    cacheRead: count,
    cacheWrite5m: count,
    cacheWrite1h: count,
    output: count,
  });
  const holds = (recorded, sizes) => {
    const billed = editedUsage(
      recorded,
      sizes.map((size) => span(size)),
    );
    expect(inputTokens(billed)).toBeCloseTo(inputTokens(recorded));
    for (const kind of Object.keys(recorded)) expect(billed[kind]).toBeCloseTo(recorded[kind]);
  };
  fc.assert(fc.property(usages, fc.array(count), holds), { seed: 1 });
});
