import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { codex, emptyStats, findTranscripts, readThreads } from '../src/index.ts';

async function read(name, text) {
  const folder = mkdtempSync(join(tmpdir(), 'threads-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
  const [stats, threads] = [emptyStats(), []];
  for await (const one of readThreads(await findTranscripts([folder]), stats)) threads.push(one);
  return { stats, ...threads[0] };
}

const lines = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');
const item = (payload) => ({ type: 'response_item', payload });
const message = (role, ...texts) =>
  item({ type: 'message', role, content: texts.map((text) => ({ text })) });
const usage = (response_id, input_tokens) => ({
  type: 'token_usage_record',
  payload: { response_id, usage: { input_tokens, cached_input_tokens: 10, output_tokens: 5 } },
});

const ROLLOUT = [
  { type: 'session_meta', payload: { id: 's1', cwd: '/work', source: 'exec' } },
  { type: 'turn_context', payload: { model: 'gpt-5.5' } },
  message('user', '<environment_context>\n<cwd>/work</cwd>\n</environment_context>', 'fix it'),
  message('assistant', 'Looking.'),
  item({ type: 'function_call', name: 'exec_command', call_id: 'c', arguments: '{"cmd":"make"}' }),
  item({
    type: 'function_call_output',
    call_id: 'c',
    output: 'Wall time: 1 seconds\nProcess exited with code 2\nOutput:\nboom\n',
  }),
  usage('r1', 100),
  message('assistant', 'Cut off'),
  message('user', 'stop'),
  { type: 'compacted', payload: {} },
  message('assistant', 'Stopped.'),
  usage('r2', 50),
];

test('a Codex reply comes before its results, whenever its usage was logged', async () => {
  const thread = await read(
    'a.jsonl',
    `\uFEFF${lines(ROLLOUT).replaceAll('\n', '\r\n')}null\n{"ty`,
  );
  expect(thread).toMatchObject({ agent: 'codex', sessionId: 's1', cwd: '/work', isHeadless: true });
  expect(thread.stats.skippedLines).toBe(2);
  expect(thread.events).toMatchObject([
    { type: 'context' },
    { type: 'prompt', text: 'fix it' },
    {
      model: 'gpt-5.5',
      usage: { input: 90, cacheRead: 10 },
      counted: undefined,
      calls: [{ action: { kind: 'shell', command: 'make' } }],
    },
    { type: 'result', callId: 'c', isError: true },
    { text: 'Cut off', counted: { input: 90 } },
    { type: 'prompt', text: 'stop' },
    { type: 'compaction' },
    { text: 'Stopped.', usage: { input: 40 }, counted: undefined },
  ]);
});

test.each([
  [
    String.raw`text((await tools.exec_command({"cmd":"rg \"tools.x(\" a\nls", workdir: '/w'})).output)`,
    { kind: 'shell', command: 'rg "tools.x(" a\nls' },
  ],
  [
    String.raw`const p = "*** Begin Patch\n*** Update File: a.ts\n@@\n same\n-old\n+new\n*** Add File: b.ts\n+b\n*** End Patch"; await tools.apply_patch(p)`,
    { kind: 'edit', path: 'a.ts', morePaths: ['b.ts'], before: 'same\nold', after: 'same\nnew\nb' },
  ],
  ['await tools.update_plan({})', { kind: 'record' }],
])('the code-mode script %s is read as what it does', (input, action) => {
  expect(codex.toToolCall('c', 'exec', { input }).action).toMatchObject(action);
});

const call = { id: 'c', name: 'run_shell_command', args: { command: 'make' } };
const reply = { id: 'm', type: 'gemini', model: 'gemini-3', tokens: { input: 100, cached: 10 } };
const output = '<untrusted_context>\nOutput: boom\nExit Code: 2\n</untrusted_context>';
const result = [{ functionResponse: { response: { output } } }];
const header = { sessionId: 'g1', projectHash: 'h' };
const prompt = { id: 'u', type: 'user', content: [{ text: 'fix it' }] };
const answered = { ...reply, toolCalls: [{ ...call, status: 'success', result }] };

test.each([
  ['jsonl', lines([header, prompt, reply, { ...reply, toolCalls: [call] }, answered])],
  ['json', JSON.stringify({ ...header, messages: [prompt, answered] }, null, 2)],
])('a Gemini session in a .%s file holds each message once', async (extension, text) => {
  expect(await read(`p/chats/session-1.${extension}`, text)).toMatchObject({
    agent: 'gemini',
    sessionId: 'g1',
    events: [
      { type: 'prompt', text: 'fix it' },
      { usage: { input: 90, cacheRead: 10 }, calls: [{ action: { command: 'make' } }] },
      { type: 'result', callId: 'c', text: output, isError: true },
    ],
  });
});
