import { bash, CLAUDE, CLAUDE_WITHOUT_MODS, call, noisyScript } from '@tf/bench';
import { describe, expect, test } from 'vitest';
import { ALLOW, count, installed, ledger, results } from '../support.ts';

/** Reports forty distinct checks, of which the one named in `state.txt` is slow. */
const REPORT = `
  const slow = Number(require('fs').readFileSync('state.txt', 'utf8'));
  const words = ['alpha', 'bravo', 'charlie', 'delta', 'echo', 'foxtrot', 'golf', 'hotel'];
  for (let n = 0; n < 40; n++)
    console.log(words[n % 8], words[n >> 3], 'was looked over and is', n === slow ? 'slow' : 'fine');
  console.log('40 passed');
`;

const SERVER = `
  const rows = Array.from({ length: 60 }, (_, id) => ({ id, title: 'issue ' + id, state: 'open' }));
  const answers = {
    initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 't', version: '1' } }),
    'tools/list': () => ({ tools: [{ name: 'issues', inputSchema: { type: 'object' } }] }),
    'tools/call': () => ({ content: [{ type: 'text', text: JSON.stringify(rows, null, 2) }] }),
  };
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: answers[method]?.(params) ?? {} }));
  });
`;

describe.each([
  ['with mods', CLAUDE, []],
  ['without mods', CLAUDE_WITHOUT_MODS, ['--permission-mode', 'default']],
])('%s', (_, client, mode) => {
  async function run(main, config = undefined) {
    const sandbox = await installed(config);
    sandbox.client = client;
    sandbox.write('report.js', REPORT);
    sandbox.write('state.txt', '-1');
    sandbox.write('noisy.js', noisyScript(200));
    const mcpServers = {
      t: { command: process.execPath, args: [sandbox.write('mcp.js', SERVER)] },
    };
    const model = await sandbox.serve({ main });
    const mcp = [
      '--mcp-config',
      JSON.stringify({ mcpServers }),
      '--allowedTools',
      'mcp__t__issues',
    ];
    await sandbox.prompt('go', [...mcp, ...ALLOW, ...mode], {
      env: { ENABLE_TOOL_SEARCH: 'false' },
    });
    return { sandbox, shown: results(model.sent().at(-1)) };
  }

  test('a repeated run shows what changed and its verdict, and a repeat of that all of it', async () => {
    const report = [bash('node report.js')];
    const { shown, sandbox } = await run([report, [bash('echo 20 > state.txt')], report, report]);
    expect(shown[2]).toMatch(/echo charlie was looked over and is slow\n[\s\S]*40 passed\n/);
    expect(shown[2]).toContain('what changed since your earlier run');
    expect(count(shown[2], 'is fine')).toBeLessThan(10);
    expect(count(shown[3], 'is fine')).toBe(39);
    expect(ledger(sandbox, 'compact')).toMatchObject([{ mechanism: 'deltas' }]);
  });

  test('a look that shows the same again is one line', async () => {
    const look = [bash('cat report.js mcp.js')];
    const { shown } = await run([look, look]);
    expect(shown[1]).toMatch(/^\[tforge: \d+ lines, unchanged since your earlier run\. [^\n]+\]$/);
  });

  test("an MCP tool's JSON states its keys once, unless it is a file's text", async () => {
    const { shown } = await run([
      [call('mcp__t__issues', {})],
      [call('mcp__t__issues', { path: 'a.json' })],
    ]);
    expect(shown.map((text) => count(text, 'title'))).toEqual([1, 60]);
    expect(shown[0]).toContain('issue 59');
  });

  test('a command that the user names is left alone', async () => {
    const config = { leaveAlone: { commands: ['node noisy.js'] } };
    const { shown } = await run([[bash('cd . && CI=1 node noisy.js 2>&1')]], config);
    expect(count(shown[0], 'waiting')).toBe(200);
  });

  test("the agent lists and searches its own session's stash", async () => {
    const { shown } = await run([
      [bash('node noisy.js')],
      [bash('tforge show')],
      [bash('tforge show --grep finished')],
    ]);
    const [, id] = /tf-(\w+)\.txt/.exec(shown[0]);
    expect(shown[1]).toMatch(new RegExp(`${id} .* build started +202`));
    expect(shown[2]).toMatch(new RegExp(`^${id}:202:build finished`));
  });
});
