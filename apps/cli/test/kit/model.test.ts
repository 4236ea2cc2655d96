import { bash, CLAUDE, CLAUDE_WITHOUT_MODS, call } from '@tf/bench';
import { describe, expect, test } from 'vitest';
import { lastResult, whole } from '../support.ts';
import { CALCULATOR, project } from './support.ts';

const TOKEN = `ghp_${'a1B2'.repeat(9)}`;
const LOG = Array.from({ length: 900 }, (_, n) => `step ${n} of the long job is done`).join('\n');

/** The small model is the one that is offered no tools. */
const asked = (model) => model.sent('side').filter((body) => whole(body).includes('Question:'));
const refuseSmall = (body) => (body.tools?.length ? undefined : 'not today');

test('distill asks the small model once, with no tools and no secrets, and keeps the verdict', async () => {
  const sandbox = project({ 'log.txt': `${LOG}\ntoken ${TOKEN}` });
  const model = await sandbox.serve({ subagents: { side: ['Step 899 is the last.'] } });
  const script = "console.log(require('fs').readFileSync('log.txt', 'utf8')); process.exitCode = 2";
  const { text, exitCode } = await sandbox.kit([
    'distill',
    'Which is last?',
    '--',
    'node',
    '-e',
    script,
  ]);
  expect(text).toMatch(
    /^FAILED \(exit 2\).*\n\[tforge: .*haiku.* answer from 901 lines, which may be wrong.*\nStep 899 is the last\.$/,
  );
  expect([exitCode, model.requests.length]).toEqual([1, 1]);
  expect(whole(asked(model)[0])).toContain('900\\tstep 899');
  expect(whole(asked(model)[0])).not.toContain(TOKEN);

  await sandbox.tforge(['config', 'set', 'distill.dailyTokens', '15000']);
  expect((await sandbox.kit(['distill', 'Again?', '--file', 'log.txt'])).text).toMatch(
    /^NOT DISTILLED: .*dailyTokens.*\nstep 0 /,
  );
  expect(model.requests).toHaveLength(1);
});

const SERVER = `
  const answers = {
    initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 't', version: '1' } }),
    'tools/list': () => ({ tools: [{ name: 'log', inputSchema: { type: 'object' } }] }),
    'tools/call': () => ({ content: [{ type: 'text', text: ${JSON.stringify(LOG)} }] }),
  };
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: answers[method]?.(params) ?? {} }));
  });`;

const ON = { router: { enabled: true }, distill: { mcp: true, mcpTokens: 2000 } };

async function session(client, config, script) {
  const sandbox = await project(CALCULATOR).install(config);
  sandbox.client = client;
  await sandbox.tforge(['map', 'index']);
  const model = await sandbox.serve({ main: [[call('mcp__t__log', {})]], ...script });
  const mcpServers = {
    t: { command: process.execPath, args: [sandbox.write('../mcp.cjs', SERVER)] },
  };
  const flags = ['--mcp-config', JSON.stringify({ mcpServers }), '--allowedTools', 'mcp__t__log'];
  await sandbox.prompt('Why is `mean` slow?', flags, { env: { ENABLE_TOOL_SEARCH: 'false' } });
  return { model, first: whole(model.sent()[0]), result: lastResult(model.sent().at(-1)) };
}

describe.each([
  ['with mods', CLAUDE, 6000],
  ['without mods', CLAUDE_WITHOUT_MODS, 0],
])('%s', (_, client, delayMs) => {
  test('once they are on, a prompt gets its code and a large MCP result is distilled', async () => {
    // The mod gives up on an engine that is silent for five seconds.
    const slowly = () =>
      new Promise((resolve) => setTimeout(resolve, delayMs, 'All steps are done.'));
    const { first, result } = await session(client, ON, { subagents: { side: [slowly] } });
    expect(first).toContain('return sum(a, b) / 2;');
    expect(result).toMatch(/^All steps are done\.\n\[tforge: .*which may be wrong.*tf-\w+\.txt/);
  });
});

test('by default neither happens', async () => {
  const { model, first, result } = await session(CLAUDE, undefined, {});
  expect([asked(model), first.includes('return sum'), result.includes(LOG)]).toEqual([
    [],
    false,
    true,
  ]);
});

test('if the small model fails, the result is as it was', async () => {
  const { model, result } = await session(CLAUDE, ON, { reject: refuseSmall });
  expect(model.requests.some(({ refused }) => refused === 'not today')).toBe(true);
  expect(result).toContain(LOG);
});

test('from the installed copy, the tools that read need no prompt and the others do', async () => {
  const sandbox = await project({ 'a.yaml': 'port: 8123\n' }).install();
  const model = await sandbox.serve({
    main: [[bash('tforge kit eval sh --code true')], [bash('tforge kit jx a.yaml .port')]],
  });
  const { permission_denials: denials } = await sandbox.prompt('go');
  expect(denials.map(({ tool_input }) => tool_input.command)).toEqual([
    'tforge kit eval sh --code true',
  ]);
  expect(lastResult(model.sent().at(-1))).toContain('8123');
});
