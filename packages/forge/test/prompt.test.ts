import { expect, test } from 'vitest';
import { estimate, promptFor } from '../src/index.ts';
import { stopFrom } from '../src/workers/stops.ts';
import { project, task } from './support.ts';

test('a prompt is the shared context, then the spec, the files and the reads', async () => {
  const reads = ['long.ts:2-3', 'long.ts#two', 'Gone.name', 'logo.png'];
  const { load } = project(
    {
      context: ['rules.md'],
      tasks: [
        task('a', { title: 'First', files: ['a.txt', 'old.txt'], reads, verify: 'true' }),
        task('b'),
      ],
    },
    {
      'rules.md': '\uFEFFBe kind.\n',
      'old.txt': 'old\n',
      'long.ts': '1\n2\n3\n4\n',
      'logo.png': 'PNG\0',
    },
  );
  const readSymbol = async (target) =>
    target === 'long.ts#two' ? 'const two = 2;' : Promise.reject(new Error('No such name.'));
  const a = await promptFor(load(), 'a', { readSymbol });
  expect(a.shared).toMatch(/\n\nGoal: A goal\n\n<file name="rules.md">\nBe kind.\n<\/file>\n$/);
  expect(a.shared).toBe((await promptFor(load(), 'b')).shared);
  expect(a.task.split('\n\n')).toEqual([
    'Task a: First',
    'Write a.',
    'Check: true',
    'Your files:',
    '<file name="a.txt" note="does not exist yet"/>',
    '<file name="old.txt">\nold\n</file>',
    'For reference only:',
    '<file name="long.ts" lines="2-3 of 4">\n2\n3\n</file>',
    '<symbol name="long.ts#two">\nconst two = 2;\n</symbol>',
    '<symbol name="Gone.name" note="was not found"/>',
    '<file name="logo.png" note="is not UTF-8 text"/>\n',
  ]);
});

test('a big file is only named, unless the worker could not open it', async () => {
  const { load } = project(
    { tasks: [task('a', { inlineMaxChars: 10, reads: ['big.md', 'small.md'] })] },
    { 'big.md': 'B'.repeat(11), 'small.md': 'small' },
  );
  const { task: prompt } = await promptFor(load(), 'a');
  expect(prompt).toContain(
    '<file name="big.md" note="too big to show"/>\n\n<file name="small.md">',
  );
  expect((await promptFor(load(), 'a', { agent: 'codex' })).task).toContain('B'.repeat(11));
});

test('an estimate bills the shared context as a cache write once for each model', async () => {
  const p = project(
    { context: ['c.md'], tasks: [task('a'), task('b'), task('c', { model: 'haiku' })] },
    { 'c.md': 'x'.repeat(100_000) },
  );
  const { tasks, sharedTokens } = await estimate(p.load(), {
    priceOf: async (tokens) => tokens.cacheWrite5m,
  });
  expect(tasks.map(({ cost }) => cost > sharedTokens)).toEqual([true, false, true]);
});

const NOW = new Date(2027, 0, 4, 12).getTime();

test.each([
  ['API Error: Request rejected (429) · slow down', 429, 'rate-limited', undefined],
  ['exceeded retry limit, last status: 429 Too Many Requests', null, 'rate-limited', undefined],
  ["You've hit your usage limit. Try again at 3:45 PM.", null, 'rate-limited', 226],
  ["You've hit your usage limit. Try again at Jan 5th, 2027 12:00 PM.", null, 'rate-limited', 1441],
  [
    'You have exhausted your capacity on this model. Your quota will reset after 2h3m0s.',
    null,
    'rate-limited',
    123,
  ],
  ['Not logged in · Please run /login', null, 'logged-out', undefined],
  ['unexpected status 401 Unauthorized: bad key', null, 'logged-out', undefined],
  ['API key not valid. Please pass a valid API key.', 400, 'logged-out', undefined],
  ['Both GOOGLE_API_KEY and GEMINI_API_KEY are set.', null, 'worker-error', undefined],
  ['API Error: 529 Overloaded', 529, 'unavailable', undefined],
  ['Prompt is too long: 429503 tokens', 400, 'worker-error', undefined],
  ['TypeError at cli.js:401:12', null, 'worker-error', undefined],
])('"%s" is read', (message, status, kind, minutes) => {
  const stop = stopFrom(message, status, NOW);
  expect([stop.kind, stop.resetsAt && (stop.resetsAt - NOW) / 60_000]).toEqual([kind, minutes]);
});
