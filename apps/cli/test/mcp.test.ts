import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { countTokens, sourceText, TFORGE } from '@tf/bench';
import { TOOL_NAMES } from '@tf/kit';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { callersOfWithTax, SHOP, shop } from './code-support.ts';

const connect = (sandbox, ...args) =>
  attach(new Client({ name: 'test', version: '1' }), sandbox, ...args);

async function attach(client, sandbox, ...args) {
  const { project: cwd, env } = sandbox;
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [TFORGE, 'mcp', ...args],
      cwd,
      env,
    }),
  );
  onTestFinished(() => client.close());
  const call = async (name, input) => {
    const { content, isError } = await client.callTool({ name, arguments: input });
    return `${isError ? 'ERROR ' : ''}${content[0].text}`;
  };
  return { call, tools: async () => (await client.listTools()).tools };
}

const readOnly = (tools) =>
  Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint]));

test('the profiles: a few small tools, all of them, or one', async () => {
  const sandbox = await shop();
  const few = await (await connect(sandbox)).tools();
  expect(readOnly(few)).toEqual({
    read: true,
    map: true,
    edit: false,
    undo: false,
    show: true,
    recall: true,
  });
  expect(countTokens(JSON.stringify(few))).toBeLessThanOrEqual(600);

  const full = await connect(sandbox, '--profile', 'full');
  const all = Object.entries(readOnly(await full.tools()));
  expect(all).toHaveLength(TOOL_NAMES.length);
  const actors = /^edit_|remember|forget|^kit_(?!proj|ctx|analog|batch|jx|tab|tally|pdf|route)/;
  for (const [name, isReadOnly] of all) expect(isReadOnly).toBe(!actors.test(name));
  expect(await full.call('map_callers', { symbol: 'Cart.total', limit: 1 })).toContain(
    '1 of 2 calls',
  );

  await sandbox.tforge(['config', 'set', 'tools.profile', 'compact-only']);
  expect(readOnly(await (await connect(sandbox)).tools())).toEqual({ show: true });
});

test('it answers as the CLI does, and sees each change to a file or a rule at once', async () => {
  const sandbox = await shop();
  const { call } = await connect(sandbox);
  const callers = () => call('map', { query: 'callers', args: ['withTax'] });
  expect(await callers()).toBe((await sandbox.tforge(['map', 'callers', 'withTax'])).stdout);
  for (const [file, text] of Object.entries(callersOfWithTax(5))) {
    sandbox.write(file, text);
    expect(await callers()).toContain(file);
  }
  sandbox.write('.claude/settings.local.json', { permissions: { deny: ['Read(use/**)'] } });
  expect(await callers()).not.toContain('src/use');
});

test("it works in the client's root, wherever it was started", async () => {
  const [sandbox, elsewhere] = [
    await shop(),
    await shop({ 'only.ts': 'function onlyHere() {}\n' }),
  ];
  const client = new Client({ name: 'test', version: '1' }, { capabilities: { roots: {} } });
  client.setRequestHandler('roots/list', () => ({
    roots: [{ uri: pathToFileURL(elsewhere.project).href }],
  }));
  const { call } = await attach(client, sandbox);
  expect(await call('read', { targets: ['onlyHere'] })).toContain('## only.ts#onlyHere');
});

test('edits sent together are all made, and can be undone', async () => {
  const sandbox = await shop();
  const { call } = await connect(sandbox);
  const price = () => readFileSync(join(sandbox.project, 'src/price.ts'), 'utf8');
  const edit = (symbol, old, text) => call('edit', { edits: [{ op: 'lines', symbol, old, text }] });
  await Promise.all([edit('RATE', '0.2', '0.3'), edit('tax', '*', '/')]);
  expect(price()).toBe(SHOP['src/price.ts'].replace('0.2', '0.3').replace('* RATE', '/ RATE'));
  await call('undo', {});
  await call('undo', {});
  expect(price()).toBe(SHOP['src/price.ts']);
});

test('show gets back what a budget cut, a page at a time', async () => {
  const { call } = await connect(await shop(callersOfWithTax(60)));
  const short = await call('map', { query: 'callers', args: ['withTax'], budget: 200 });
  const [, id] = /call show with id (\w+)/.exec(short);
  expect(await call('show', { id, grep: 'user59' })).toMatch(/^\d+:src\/use\/user59.ts:2/);
  expect(await call('show', { id, lines: '2-', budget: 200 })).toMatch(
    /more lines, from line \d+\]$/,
  );
});

test('a wrong call is an error that names the cause, and the server goes on', async () => {
  const { call } = await connect(await shop());
  expect(await call('map', { query: 'replace' })).toMatch(/^ERROR .*not one of: find,/);
  expect(await call('map', { query: 'chain', args: ['a'] })).toMatch(/^ERROR .*FROM TO/);
  expect(await call('read', { targets: 'tax' })).toMatch(/^ERROR "targets" is wrong/);
  expect(await call('edit', { edits: [{ op: 'move', symbol: 'tax' }] })).toMatch(
    /^ERROR .*needs "to"/,
  );
  expect(await call('show', { id: '../../etc/hosts' })).toMatch(/^ERROR .*not a stash id/);
  expect(await call('read', { targets: ['tax'] })).toContain('9\t  return net * RATE;');
});

const LARGE = Object.fromEntries(
  Array.from({ length: 60 }, (_, n) => [`src/large${n}.ts`, sourceText(`large${n}`, 60_000)]),
);

test('during the first index it answers, and says what may be missing', async () => {
  const sandbox = await shop(LARGE);
  await sandbox.tforge(['config', 'set', 'tools.patienceSeconds', '0']);
  const { call } = await connect(sandbox);
  expect(await call('map', { query: 'find', args: ['tax'] })).toMatch(
    /^\[tforge: still indexing, \d+ of \d+ files/,
  );
  expect(await call('read', { targets: ['src/price.ts:1-1'] })).toBe(
    '## src/price.ts\n1\tconst RATE = 0.2;',
  );
});

test('it exits when its stdin closes, even while it indexes', async () => {
  const sandbox = await shop(LARGE);
  const server = execa(process.execPath, [TFORGE, 'mcp'], {
    cwd: sandbox.project,
    env: sandbox.env,
    extendEnv: false,
  });
  const send = (id, method, params) =>
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`);
  send(1, 'initialize', {
    protocolVersion: '2025-06-18',
    capabilities: {},
    clientInfo: { name: 'a', version: '1' },
  });
  send(2, 'tools/call', { name: 'map', arguments: { query: 'index' } });
  send(3, 'tools/call', { name: 'read', arguments: { targets: ['src/price.ts:1-1'] } });
  const replies = server.iterable();
  while (JSON.parse((await replies.next()).value).id !== 3);
  server.stdin.end();
  expect(await server).toMatchObject({ exitCode: 0, stderr: '' });
});
