import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readSession } from '@tf/transcripts/sessions';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { transcript } from '../../../bench/src/harness/session-log.ts';
import { formatBrief, handoffLines, SessionIndex, updateBrief } from '../src/index.ts';
import { readRecord } from '../src/sessions/record.ts';
import { scratchPath } from './scratch.ts';

const cwd = '/work/shop';
const shell = (command, result = '', isError = false) => ({
  tool: 'Bash',
  input: { command },
  result,
  isError,
});
const TURNS = [
  { ask: '<command-name>/model</command-name>', reply: '' },
  {
    ask: '<ide_opened_file>x</ide_opened_file>\nFix the café total',
    calls: [
      { tool: 'Edit', input: { file_path: `${cwd}/src/cartTotal.ts` } },
      shell('npm test', 'no', true),
    ],
    reply: 'It still fails.',
  },
  {
    ask: 'Try again',
    calls: [shell('npm test'), shell(`git commit -qm "$(cat <<'EOF'\nRound once\n\nBody\nEOF\n)"`)],
    reply: 'Fixed.',
  },
];

function indexOf(sessions) {
  const root = scratchPath();
  const write = (id, ask) =>
    appendFileSync(join(root, `${id}.jsonl`), transcript([{ ask, reply: 'ok' }], { cwd }));
  for (const [id, ask] of Object.entries(sessions)) write(id, ask);
  const index = new SessionIndex(scratchPath('sessions.db'));
  onTestFinished(() => index.close());
  const find = async (words) => {
    await index.refresh({ roots: [root] });
    return (await index.search(words)).map(({ shortId }) => shortId);
  };
  return { root, index, write, find };
}

test.each([
  ['parse the HTTP header', 'camel'],
  ['parseHTTPHeader', 'camel'],
  ['maxRetryCount', 'snake'],
  ['retries', 'snake'],
  ['resume strasse', 'accents'],
  ['RÉSUMÉ'.normalize('NFD'), 'accents'],
  ['数据库', 'chinese'],
  ['池', 'chinese'],
  ['ログイン', 'japanese'],
  ['결제', 'korean'],
  ['ОШИБКА', 'russian'],
])('%j finds its session', async (words, id) => {
  const { find } = indexOf({
    camel: 'Speed up parseHTTPHeader',
    snake: 'Raise MAX_RETRY_COUNT',
    accents: 'Le résumé de la Straße',
    chinese: '修复数据库连接池的问题',
    japanese: 'ログイン画面を直す',
    korean: '결제를 고쳐 주세요',
    russian: 'Ошибка входа',
  });
  expect(await find(words)).toEqual([id]);
});

test('the index follows logs that grow, appear, are rewritten and are deleted', async () => {
  const { root, index, write, find } = indexOf({ '12345678-a': 'zebra' });
  expect(await find('zebra')).toEqual(['12345678']);
  write('12345678-a', 'giraffe');
  write('12345678-b', 'okapi');
  expect([await find('giraffe'), await find('okapi')]).toEqual([['12345678-a'], ['12345678-b']]);
  expect(() => index.get('12345678')).toThrow('More than one');
  writeFileSync(
    join(root, '12345678-a.jsonl'),
    transcript([{ ask: 'lemur', reply: 'ok' }], { cwd }),
  );
  rmSync(join(root, '12345678-b.jsonl'));
  expect([await find('zebra'), await find('okapi')]).toEqual([[], ['12345678-b']]);
});

test('a log that is read in pieces, cut at any bytes, gives what it gives whole', async () => {
  const bytes = Buffer.from(transcript(TURNS, { cwd }));
  const log = scratchPath('session.jsonl');
  const update = { sessionId: 's', log, worktree: cwd, checkpoints: 0 };
  async function readAt(cuts) {
    let [record, brief] = [undefined, undefined];
    for (const cut of [...cuts.toSorted((a, b) => a - b), bytes.length]) {
      writeFileSync(log, bytes.subarray(0, cut));
      record = await readRecord(log, record);
      brief = updateBrief(brief, await readSession(log, { from: brief?.mark }), update);
    }
    return { turns: record.turns, brief };
  }
  const whole = await readAt([]);
  expect(whole.turns.map(({ commits }) => commits)).toEqual([[], ['Round once']]);
  expect(whole.brief).toMatchObject({
    goal: 'Fix the café total',
    files: ['src/cartTotal.ts'],
    commands: [{ command: 'npm test', isOk: true }, { isOk: true }],
    reply: 'Fixed.',
  });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.nat(bytes.length), { maxLength: 6 }), async (cuts) => {
      expect(await readAt(cuts)).toEqual(whole);
    }),
    { seed: 1 },
  );
});

test('a brief never passes 900 characters, and keeps a line for each part', () => {
  const text = fc.string({ minLength: 1, maxLength: 700, size: 'max' }).map((one) => `x${one}`);
  const texts = fc.array(text, { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(text, texts, texts, (goal, files, commits) => {
      const commands = files.map((command) => ({ command, isOk: false }));
      const checkpoint = { at: 0, goal, requests: ['a', `y${goal}`], files, commands, reply: goal };
      const brief = formatBrief('session', checkpoint, { now: 7_200_000, commits });
      expect(brief.length).toBeLessThanOrEqual(900);
      expect(brief.split('\n')).toHaveLength(8);
      expect(brief).toContain('2 hours ago');
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a handoff is read through Markdown, and other replies are not one', () => {
  const reply =
    'Here:\n1. **Done:** a\n2. **Stopped at**: b\n- Decision: c\nWhat failed: d\nNext steps: e';
  expect(handoffLines(reply)).toEqual(['a', 'b', 'c', 'd', 'e']);
  expect(handoffLines('Done: all of it.')).toBeUndefined();
});

test.each([
  ['codex', 'codex-resumed.jsonl'],
  ['gemini', 'gemini.jsonl'],
])('a log of %s gives its main conversation', async (agent, name) => {
  const log = fileURLToPath(
    new URL(`../../transcripts/test/fixtures/charges/${name}`, import.meta.url),
  );
  const part = await readSession(log);
  expect(part.agent).toBe(agent);
  expect(part.events.some(({ type }) => type === 'request')).toBe(true);
});

test('of a log that is too long, a brief still gets the goal and the last turn', async () => {
  const log = scratchPath('session.jsonl');
  const filler = Array(200).fill({
    ask: 'More',
    calls: [shell('make', 'x'.repeat(999))],
    reply: 'ok',
  });
  writeFileSync(log, transcript([TURNS[1], ...filler, TURNS[2]], { cwd }));
  const part = await readSession(log, { maxBytes: 20_000 });
  expect(part.events.length).toBeLessThan(100);
  expect(
    updateBrief(undefined, part, { sessionId: 's', log, worktree: cwd, checkpoints: 0 }),
  ).toMatchObject({ goal: 'Fix the café total', reply: 'Fixed.' });
});
