import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bash, blocksIn, call, read, textOf } from '@tf/bench';
import { expect, test } from 'vitest';
import { SHOP, shop } from '../code-support.ts';
import { results, scratch, whole } from '../support.ts';

const mcp = (name, input) => call(`mcp__plugin_tforge_tf__${name}`, input);

test('after init, the tools that read run unasked from the installed copy, and those that write do not', async () => {
  const sandbox = await (await shop()).install();
  const edits = [{ op: 'lines', symbol: 'tax', old: 'RATE', text: '1' }];
  const model = await sandbox.serve({
    main: [
      [bash('tforge read withTax "src/cart.ts:/total/"')],
      [bash('tforge map callers withTax')],
      [call('ToolSearch', { query: '+tforge', max_results: 9 })],
      [mcp('read', { targets: ['tax'] })],
      [mcp('map', { query: 'chain', args: ['main', 'tax'] })],
      [mcp('edit', { edits })],
      [bash('tforge edit lines tax --old RATE --text 1')],
    ],
  });
  const { permission_denials: denials } = await sandbox.prompt('go');

  expect(whole(model.sent()[0])).toContain('`tforge read NAME');
  expect(results(model.sent().at(-1)).slice(0, 5)).toEqual([
    expect.stringMatching(/4\texport function withTax[\s\S]*5\t {2}total/),
    expect.stringContaining('src/cart.ts:6 Cart.total'),
    expect.anything(),
    expect.stringContaining('9\t  return net * RATE;'),
    expect.stringContaining('→ src/price.ts:8 tax'),
  ]);
  expect(denials.map(({ tool_name }) => tool_name)).toEqual([
    'mcp__plugin_tforge_tf__edit',
    'Bash',
  ]);
  expect(readFileSync(join(sandbox.project, 'src/price.ts'), 'utf8')).toBe(SHOP['src/price.ts']);
});

test('the server follows a session into a worktree', async () => {
  const sandbox = await (await shop()).install();
  const edits = [{ op: 'lines', symbol: 'tax', old: 'RATE', text: 'CHANGED' }];
  const tools = [
    'EnterWorktree',
    'mcp__plugin_tforge_tf__edit',
    'mcp__plugin_tforge_tf__read',
  ].join();
  await sandbox.serve({
    main: [
      [call('ToolSearch', { query: `select:${tools}` })],
      [mcp('read', { targets: ['tax'] })],
      [call('EnterWorktree', { name: 'w' })],
      [mcp('edit', { edits })],
    ],
  });
  await sandbox.prompt('go', ['--allowedTools', tools]);
  const price = (folder) => readFileSync(join(sandbox.project, folder, 'src/price.ts'), 'utf8');
  expect(price('.')).toBe(SHOP['src/price.ts']);
  expect(price('.claude/worktrees/w')).toContain('CHANGED');
});

test('init shows its allow rules, and they can be declined', async () => {
  const sandbox = scratch();
  const rules = async (...flags) =>
    (await sandbox.tforge(['init', '--dry-run', ...flags])).stdout.match(
      /(?<=permissions.allow: ").*(?=")/g,
    );
  expect(await rules()).toEqual([
    'Bash(tforge read:*)',
    'Bash(tforge map:*)',
    'Bash(tforge audit:*)',
    ...'proj ctx analog batch jx tab tally pdf route'
      .split(' ')
      .map((name) => `Bash(tforge kit ${name}:*)`),
    ...['read', 'map', 'show', 'recall'].map((name) => `mcp__plugin_tforge_tf__${name}`),
  ]);
  expect(await rules('--no-allow-rules')).toBeNull();
});

test("tforge read refuses exactly the files that the client's Read refuses", async () => {
  const sandbox = scratch();
  const names = [
    'a.env',
    'b.txt',
    'sec/x.ts',
    'c/d/e.ts',
    'top.ts',
    'K.TS',
    'st/deep/a.ts',
    'neg/keep.ts',
    'neg/no.ts',
    '(g)/p.ts',
    'user.ts',
    'anchored.ts',
    'full.ts',
    'asked.ts',
    'edit.ts',
  ];
  const files = [...names, ...names.map((name) => `sub/${name}`)];
  const paths = files.map((file) => sandbox.write(file, 'OPEN\n'));
  const rules = (...patterns) => patterns.map((pattern) => `Read(${pattern})`);
  const deny = rules(
    '*.env',
    './b.txt',
    'sec/**',
    'c/d/**',
    '/top.ts',
    'k.ts',
    './st/*',
    'neg/*',
    '!neg/keep.ts',
    '(g)/**',
    '!user.ts',
  );
  sandbox.write('.claude/settings.json', {
    permissions: { deny: [...deny, 'Edit(edit.ts)'], ask: rules('asked.ts') },
  });
  sandbox.write(sandbox.settings, {
    permissions: { deny: rules('./user.ts', '/anchored.ts', `/${sandbox.project}/full.ts`) },
  });
  const model = await sandbox.serve({ main: [paths.map(read)] });
  await sandbox.prompt('go');

  const body = model.sent().at(-1);
  const opened = new Set(
    blocksIn(body, 'tool_result')
      .filter(({ content }) => textOf(content).includes('OPEN'))
      .map((one) => one.tool_use_id),
  );
  const theirs = blocksIn(body, 'tool_use').flatMap(({ id, input }) =>
    opened.has(id) ? [files[paths.indexOf(input.file_path)]] : [],
  );
  const ours = JSON.parse((await sandbox.tforge(['read', '--json', ...files])).stdout).results;
  expect(ours.map(({ file }) => file).sort()).toEqual(theirs.sort());
  expect(theirs.length).toBeLessThan(files.length / 2);
});
