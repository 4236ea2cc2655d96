import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { jsonLines, replyRow, userRow } from '../../../bench/src/harness/transcript.ts';
import { inputTokens, readCharges } from '../src/charges/index.ts';

const folder = mkdtempSync(join(tmpdir(), 'charges-'));
afterAll(() => rmSync(folder, { recursive: true }));

function chargesIn(file) {
  const [charges, limits] = [new Map(), []];
  const sinkFor = () => ({
    charge: (one) => charges.set(one.id, one),
    limit: (one) => limits.push(one),
  });
  const bookmark = readCharges(file, { size: statSync(file).size, sinkFor });
  return { charges: [...charges.values()], limits, bookmark };
}

function chargesOf(text, name = 'session.jsonl') {
  writeFileSync(join(folder, name), text);
  return chargesIn(join(folder, name));
}

// The usage rows of Codex 0.177.4 and Gemini 0.72.0, run against a scripted model.
const fixture = (name) => fileURLToPath(new URL(`fixtures/charges/${name}.jsonl`, import.meta.url));
const sent = ({ charges }) => charges.map(({ usage }) => inputTokens(usage));

test('a row gives the same charge whether it is skimmed or parsed', () => {
  const decoy = {
    usage: {
      input_tokens: 9,
      cache_creation_input_tokens: 9,
      cache_read_input_tokens: 9,
      output_tokens: 9,
      service_tier: 'standard',
    },
  };
  const count = fc.nat(999_999);
  const facts = fc.record({
    id: fc.stringMatching(/^msg_\w{1,8}$/),
    input: count,
    write5m: count,
    write1h: count,
    read: count,
    output: count,
    agentId: fc.constantFrom(undefined, 'a1'),
    sessionId: fc.constantFrom('session', 'parent'),
    content: fc.array(
      fc.oneof(
        fc.constantFrom(JSON.stringify(decoy), 'é{}\\').map((text) => ({ type: 'text', text })),
        fc
          .constantFrom(decoy, { max_tokens: 5 }, { parentUuid: 1 })
          .map((input) => ({ type: 'tool_use', input })),
      ),
      { maxLength: 2 },
    ),
    usage: fc.constantFrom(
      {},
      { speed: 'fast' },
      { inference_geo: 'us' },
      { inference_geo: '', iterations: [], speed: 'standard' },
      { iterations: [{ type: 'advisor_message', model: 'other', input_tokens: 7 }] },
    ),
  });
  const nest = (row) => ({
    parentUuid: 'p',
    sessionId: 'session',
    type: 'progress',
    data: {
      message: { type: 'assistant', timestamp: row.timestamp, message: row.message },
      type: 'agent_progress',
      agentId: 'n1',
    },
  });
  const holds = (one, isNested) => {
    const row = isNested ? nest(replyRow(one)) : replyRow(one);
    // No pattern matches a row with spaces in it.
    const spaced = JSON.stringify(row, null, 1).replace(/\n */g, ' ');
    const { charges } = chargesOf(jsonLines([row]));
    expect(charges).toEqual(chargesOf(spaced).charges);
    expect(charges[0].usage).toMatchObject({ output: one.output, cacheWrite1h: one.write1h });
  };
  fc.assert(fc.property(facts, fc.boolean(), holds), { seed: 1, numRuns: 300 });
});

test('a row that is torn anywhere is never counted, and what follows it is', () => {
  const [torn, next] = ['torn', 'next'].map((id) =>
    JSON.stringify(replyRow({ id, input: 5, content: [{ type: 'text', text: 'hi' }] })),
  );
  for (let length = 1; length < torn.length; length++) {
    const ids = (text) => chargesOf(text).charges.map(({ id }) => id);
    expect(ids(`${torn.slice(0, length)}\n${next}\n`)).toEqual(['next']);
    expect(ids(`${torn.slice(0, length)}${next}\n`)).toEqual([]);
    expect(chargesOf(torn.slice(0, length)).bookmark).toMatchObject({ offset: 0, skippedLines: 0 });
  }
});

test("a subagent's summed usage in its result is no request", () => {
  const { usage } = replyRow({ id: 'x', input: 5 }).message;
  expect(
    chargesOf(jsonLines([{ ...userRow('done'), toolUseResult: { usage } }, null, 7])).charges,
  ).toEqual([]);
});

test('long lines, a BOM and CRLF change nothing', () => {
  const rows = (size) => [
    replyRow({ id: 'a', input: 1, content: [{ type: 'text', text: 'é'.repeat(size) }] }),
    userRow('x'.repeat(size)),
    replyRow({ id: 'b', input: 2, content: [{ type: 'text', text: 'x'.repeat(size) }] }),
  ];
  for (const size of [1, 524_000, 524_060, 524_288, 1_500_000]) {
    const saved = `\uFEFF${jsonLines(rows(size)).replaceAll('\n', '\r\n').trimEnd()}`;
    expect([sent(chargesOf(saved)), sent(chargesOf(jsonLines(rows(size))))]).toEqual([
      [1, 2],
      [1, 2],
    ]);
  }
});

test('Codex is counted by its records, through a resume, a compaction and a fork', () => {
  const resumed = chargesIn(fixture('codex-resumed'));
  expect(sent(resumed)).toEqual([1000, 2000, 3000, 4000, 5000]);
  expect(resumed.charges[0]).toMatchObject({
    usage: { input: 900, cacheRead: 100, output: 50 },
    reasoning: 7,
    origin: { agent: 'codex', model: 'gpt-6.3-astra', project: '-home-dev-proj' },
  });
  expect(sent(chargesIn(fixture('codex-fork')))).toEqual([2000]);
});

test('older Codex is counted by its running totals, and a fork gives its copies the same ids', () => {
  const old = (name) =>
    readFileSync(fixture(name), 'utf8').replace(/^.*token_usage_record.*\n/gm, '');
  expect(sent(chargesOf(old('codex-resumed')))).toEqual([1000, 2000, 3000, 4000, 5000]);
  const [meta, ...own] = old('codex-fork').split('\n');
  const replayed = old('codex-parent').replaceAll(
    '"timestamp":"2027-01-04',
    '"timestamp":"2027-01-05',
  );
  const fork = chargesOf(`${meta}\n${replayed}${own.join('\n')}`);
  const [original] = chargesOf(old('codex-parent')).charges;
  expect(fork.charges.map(({ id }) => id === original.id)).toEqual([true, false]);
  expect(fork.charges[1].origin.sessionId).not.toBe(original.origin.sessionId);
});

test("Codex's limits are passed on", () => {
  const primary = '"primary":{"used_percent":13,"window_minutes":300,"resets_at":1799070000}';
  const { limits } = chargesOf(
    readFileSync(fixture('codex-parent'), 'utf8').replace('"primary":null', primary),
  );
  expect(limits).toMatchObject([
    { agent: 'codex', minutes: 300, usedPercent: 13, resetsAt: 1799070000_000 },
  ]);
});

test("Gemini's rewritten messages share an id, in lines or in one document", () => {
  const lines = chargesIn(fixture('gemini'));
  expect(sent(lines)).toEqual([1000, 2000, 3000]);
  expect(lines.charges[0].usage).toMatchObject({ input: 900, cacheRead: 100, output: 57 });
  const [header, ...messages] = readFileSync(fixture('gemini'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const document = chargesOf(JSON.stringify({ ...header, messages }, null, 2), 'session-1.json');
  const essence = ({ charges }) =>
    charges.map(({ id, usage, origin }) => [id, usage, origin.sessionId]);
  expect(essence(document)).toEqual(essence(lines));
});
