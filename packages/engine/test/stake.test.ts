import { claudeCode } from '@tf/transcripts';
import { expect, test } from 'vitest';
import { memoryContext } from '../src/context.ts';
import { defaultConfig, MAIN, Pruner } from '../src/index.ts';
import { memoryStash } from '../src/stash.ts';

const MODEL = 'claude-opus-4-8';
const AT = Date.parse('2027-01-01');
const MOMENT = { at: AT, isBetweenTurns: true };

/** Reads of 2,000 tokens each. */
const reads = (count) =>
  Array.from({ length: count }, (_, n) => ({
    thinkingChars: 0,
    otherChars: 0,
    isAnchored: false,
    calls: [
      {
        call: claudeCode.toToolCall(`c${n}`, 'Read', { file_path: `/p/f${n}.ts` }),
        result: { text: `${n}`.padEnd(4800, 'x'), isError: false, isOpaque: false },
      },
    ],
  }));

function newPruner() {
  const stash = memoryStash((id) => `/stash/${id}`);
  return new Pruner(memoryContext('/p', defaultConfig(), stash), MAIN);
}

function send(pruner, requests, cacheRead) {
  const usage = { input: 0, cacheRead, cacheWrite5m: 100, cacheWrite1h: 0, output: 50 };
  for (let n = 0; n < requests; n++) pruner.observe(MODEL, usage, AT);
}

/** A conversation that goes on for long after it has lost 100k tokens. */
function afterPrune(reason) {
  const pruner = newPruner();
  send(pruner, 1, 250_000);
  pruner.commit({ reason, keepFrom: 0, removals: [], tokens: 100_000, unseen: [] });
  send(pruner, 20, 150_000);
  return pruner;
}

const risksPrune = (pruner) => pruner.prepare(reads(24), MOMENT) !== undefined;

test('what a prune has saved is staked on the next one', () => {
  const unpruned = newPruner();
  send(unpruned, 21, 150_000);
  expect(risksPrune(unpruned)).toBe(false);
  expect(risksPrune(afterPrune('pays'))).toBe(true);
});

test('a prune in place of a summary saves nothing to stake', () => {
  expect(risksPrune(afterPrune('host'))).toBe(false);
});

test('a prune stops earning at a summary, which would have removed the same text', () => {
  const pruner = newPruner();
  send(pruner, 1, 250_000);
  pruner.commit({ reason: 'pays', keepFrom: 0, removals: [], tokens: 100_000, unseen: [] });
  send(pruner, 1, 150_000);
  send(pruner, 20, 30_000);
  send(pruner, 1, 150_000);
  expect(risksPrune(pruner)).toBe(false);
});

test('a prune at a change of model is priced for the model that it goes to', () => {
  const outlayFor = (model) => afterPrune('pays').prepare(reads(24), { ...MOMENT, model }).outlay;
  expect(outlayFor('claude-sonnet-4-6') / outlayFor('claude-haiku-4-5')).toBeCloseTo(3);
});
