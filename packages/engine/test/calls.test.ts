import { claudeCode } from '@tf/transcripts';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { footprintOf } from '../src/footprint.ts';
import {
  afterCall,
  defaultConfig,
  MAIN,
  memoryContext,
  needsEngine,
  rulesFor,
} from '../src/index.ts';
import { digest } from '../src/stash.ts';

test('a shortened output is smaller, and its footer names the stashed original', async () => {
  const line = fc.constantFrom(
    'still waiting for the worker',
    '\u001b[32mok\u001b[0m',
    'error: broke',
    '',
    'x'.repeat(3000),
  );
  const outputs = fc.array(fc.tuple(line, fc.nat(40)), { maxLength: 8 });
  let shortened = 0;
  const holds = async (runs, exitCode) => {
    const text = runs.map(([one, times]) => `${one}\n`.repeat(times)).join('');
    const saved = new Map();
    const stash = { pathOf: (id) => `/s/${id}`, save: (kept) => saved.set(digest(kept), kept) };
    const context = memoryContext('/', defaultConfig(), stash);
    const result = await afterCall(
      context,
      MAIN,
      claudeCode.toToolCall('id', 'Bash', { command: './job' }),
      { text, exitCode },
    );
    if (result === undefined) return;
    shortened++;
    expect(needsEngine('/nowhere', {}, text.length)).toBe(true);
    expect(result.length).toBeLessThan(text.length);
    expect(saved.get(/Read \/s\/(\w+)\]$/.exec(result)[1])).toBe(text);
  };
  await fc.assert(fc.asyncProperty(outputs, fc.nat(2), holds), { seed: 1 });
  expect(shortened).toBeGreaterThan(20);
});

test.each([
  ['cd src && cat a.ts', { views: [{ path: '/p/src/a.ts', isWhole: true }], changes: [] }],
  ["sed -n '1,40p' a.ts", { views: [{ path: '/p/a.ts', isWhole: false }], changes: [] }],
  ["sed -i 's/a/b/' a.ts", { views: [], changes: ['/p/a.ts'] }],
  [
    'cat > a.ts <<END\nbody\nEND',
    { changes: ['/p/a.ts'], bodies: [expect.stringContaining('body')] },
  ],
  ['cd app && npm test 2>&1 | tail -n 80', { views: [], goal: '/p/app npm test', cwd: '/p/app' }],
])('the footprint of %j', (command, expected) => {
  expect(footprintOf(claudeCode.toToolCall('id', 'Bash', { command }), '/p')).toMatchObject(
    expected,
  );
});

test('the map that is counted is the map that is sent', () => {
  const config = defaultConfig();
  config.tools.openingMapTokens = 100;
  const answers = [undefined, '1 file\nsrc/cart.ts: total\n'];
  const open = () => ({ ...memoryContext('/', config), code: { query: () => answers.shift() } });
  const late = open();
  expect(rulesFor(late)).toBe(rulesFor(late));
  expect(rulesFor(open())).toContain('src/cart.ts: total');
});

test.each(['mcp__plugin_tforge_tf__show', 'mcp_tforge_show', 'tforge_show', 'mcp__docs__find'])(
  "JSON from tforge's own server, or from a tool that is left alone, stays as it is: %s",
  async (tool) => {
    const config = defaultConfig();
    config.leaveAlone.commands = ['mcp__docs__*'];
    const rows = Array.from({ length: 200 }, (_, id) => ({ identifier: id, is_open: true }));
    const shownFor = (name) =>
      afterCall(
        memoryContext('/', config, { pathOf: String, save: digest }),
        MAIN,
        { id: '1', tool: name, input: {}, action: { kind: 'lookup', query: '' } },
        { text: JSON.stringify(rows, null, 2), exitCode: 0 },
      );
    expect(await shownFor('mcp__other__list')).toContain('identifier');
    expect(await shownFor(tool)).toBeUndefined();
  },
);
