import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { claudeCode, emptyStats, findTranscripts, readThreads } from '../src/index.ts';

// The CLI's tests read what today's client writes. These rows are in the shapes of older ones.

const reply = (id, output_tokens, content = [], more = {}) => ({
  type: 'assistant',
  sessionId: 's',
  message: {
    id,
    model: 'm',
    content,
    usage: { input_tokens: 5, cache_creation_input_tokens: 70, output_tokens },
  },
  ...more,
});

async function read(files) {
  const folder = mkdtempSync(join(tmpdir(), 'transcripts-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, rows] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), rows.map((row) => JSON.stringify(row)).join('\n'));
  }
  const [threads, stats] = [[], emptyStats()];
  for await (const thread of readThreads(await findTranscripts([folder]), stats))
    threads.push(thread);
  return { threads, stats };
}

test("a request's rows become one event with its largest output, even around a result", async () => {
  const use = (id) => ({
    type: 'tool_use',
    id,
    name: 'Read',
    input: { file_path: '/a', limit: 5 },
  });
  const result = {
    type: 'user',
    message: { content: [{ type: 'tool_result', tool_use_id: 'a', content: 'é'.repeat(2e6) }] },
  };
  const { threads } = await read({
    'p/s.jsonl': [reply('1', 3, [use('a')]), result, reply('1', 159, [use('b')])],
  });
  expect(threads[0].events).toMatchObject([
    {
      usage: { output: 159, cacheWrite5m: 70 },
      calls: [{ action: { kind: 'read', lines: {} } }, { id: 'b' }],
    },
    { type: 'result', text: 'é'.repeat(2e6) },
  ]);
});

test("a subagent's rows count once, from its own file or from its parent's progress rows", async () => {
  const nested = (id) => ({
    type: 'progress',
    data: { type: 'agent_progress', agentId: 'x', message: reply(id, 1) },
  });
  const { threads } = await read({
    'p/s.jsonl': [reply('main', 1), nested('both'), nested('nested only')],
    'p/agent-x.jsonl': [reply('both', 1, [], { isSidechain: true, agentId: 'x' })],
  });
  const billed = threads.flatMap(({ sessionId, project, agentId, events }) =>
    events.filter(({ counted }) => !counted).map(({ id }) => [project, sessionId, agentId, id]),
  );
  expect(billed).toEqual([
    ['p', 's', 'x', 'both'],
    ['p', 's', undefined, 'main'],
    ['p', 's', 'x', 'nested only'],
  ]);
});

test('a file whose usage is in another shape is unknown, not free', async () => {
  const row = { type: 'assistant', message: { id: '1', model: 'm', usage: { tokens: 5 } } };
  const { threads, stats } = await read({
    'p/s.jsonl': [{ type: 'user', message: { content: 'hi' } }, row],
  });
  expect([threads, stats.unknownFiles.length]).toEqual([[], 1]);
});

test.each([
  ['plain output', 'text', false, false],
  [
    'a reminder that the host repeats',
    'text\n<system-reminder>\n<total_tokens>5 tokens left',
    false,
    false,
  ],
  ['any other reminder', 'text\n<system-reminder>\nThe user sent a new message', false, true],
  ["the user's refusal", "The user doesn't want to proceed with this tool use.", true, true],
  ['an image', [{ type: 'image' }], false, true],
])('a result with %s is opaque or not', (_, content, is_error, isOpaque) => {
  expect(claudeCode.toResult({ type: 'tool_result', content, is_error }).isOpaque).toBe(isOpaque);
});

test.each([
  'TodoWrite',
  'TaskCreate',
  'ExitPlanMode',
  'AskUserQuestion',
  'Skill',
  'Agent',
  'TaskOutput',
  'ToolOfTomorrow',
])('%s is a record, which prune never removes', (tool) =>
  expect(claudeCode.toToolCall('id', tool, {}).action).toMatchObject({ kind: 'record' }),
);
