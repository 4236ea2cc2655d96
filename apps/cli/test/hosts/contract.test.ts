import { existsSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { count, filesUnder, ledger, scratch } from '../support.ts';
import { codexRewrite, cursor, gemini, openclaw, opencode, STAND_INS } from './stand-ins.ts';

const NOISE = 'waiting for the worker to report back';
const NOISY = `build started\n${`${NOISE}\n`.repeat(300)}error: the build broke at src/app.ts:12`;

const withConfig = (config) => {
  const sandbox = scratch();
  sandbox.write(join(sandbox.env.TFORGE_HOME, 'config.json'), config);
  return sandbox;
};

describe.each(Object.entries(STAND_INS))('%s', (_name, host) => {
  test('opens with the rules, approves nothing, and leaves only private files outside the project', async () => {
    const sandbox = scratch();
    expect(await host.open(sandbox)).toMatch(/^Working rules \(tforge\):/);
    expect(await host.write(sandbox, 'plain text')).toBeUndefined();
    expect(readdirSync(sandbox.project)).toEqual([]);
    expect(filesUnder(sandbox.home).filter((file) => statSync(file).mode & 0o077)).toEqual([]);
    expect([ledger(sandbox, 'start').length, ledger(sandbox, 'fault')]).toEqual([1, []]);
  });

  test('does nothing when it is off, or its settings are broken', async () => {
    const off = scratch();
    off.env.TFORGE = 'off';
    expect(await host.open(off)).toBeUndefined();
    if (host.show) expect(await host.show(withConfig('{"rules": '), NOISY)).toContain(NOISY);
  });

  test.runIf(host.show)(
    'shortens a failure, loses nothing, and keeps its note out of files',
    async () => {
      const sandbox = scratch();
      const shown = await host.show(sandbox, NOISY);
      expect(shown).toMatch(host.failure);
      expect(shown).toContain('error: the build broke at src/app.ts:12');
      expect(count(shown, NOISE)).toBeLessThan(5);
      const [note, path] = /\[tforge: shortened.*Read (.+)\]/.exec(shown);
      expect(JSON.stringify(await host.write(sandbox, note))).toMatch(/tforge/);
      expect((await sandbox.tforge(['show', path])).stdout).toBe(NOISY);
    },
  );

  test.runIf(host.show)('gives the plain result for a repeated call', async () => {
    const sandbox = scratch();
    expect(await host.show(sandbox, NOISY)).not.toContain(NOISY);
    expect(await host.show(sandbox, NOISY)).toContain(NOISY);
  });

  test.runIf(host.show)('cuts nothing if it cannot stash', async () => {
    const sandbox = scratch();
    for (const folder of ['tforge/sessions', '.gemini/tmp', '.local'])
      sandbox.write(join(sandbox.home, folder), '');
    expect(await host.show(sandbox, NOISY)).toContain(NOISY);
  });
});

test.each(['codex', 'gemini', 'cursor'])(
  'the %s hook lets the work go on after bad input',
  async (host) => {
    const sandbox = scratch();
    for (const input of ['{"hook_event_name":', '[]'])
      expect(await sandbox.tforge(['hook', host], { input })).toMatchObject({
        exitCode: 0,
        stdout: '',
        stderr: '',
      });
    expect(ledger(sandbox, 'fault')[0].during).toBe(`a hook of ${host}`);
  },
);

test("gc is not stopped by the broken settings of another session's project", async () => {
  const sandbox = scratch();
  const cwd = dirname(sandbox.write(join(sandbox.home, 'other', '.tforge.json'), '{"rules": '));
  const record = sandbox.write(
    join(sandbox.env.TFORGE_HOME, 'sessions', 'cursor', 'old.json'),
    JSON.stringify({ cwd, stashFolder: join(cwd, 'stash') }),
  );
  utimesSync(record, 0, 0);
  expect(await sandbox.tforge(['gc'])).toMatchObject({ exitCode: 0, stderr: '' });
  expect(existsSync(record)).toBe(false);
});

test('nothing is cut for an agent that could not fetch it back', async () => {
  const sandbox = scratch();
  sandbox.write('.gemini/settings.json', '// mine\n{"tools":{"exclude":["read_file"]}}');
  expect(await STAND_INS.gemini.show(sandbox, NOISY)).toContain(NOISY);
  expect(
    await STAND_INS.openclaw.show(sandbox, NOISY, { tools: { fs: { workspaceOnly: true } } }),
  ).toContain(NOISY);
  const body = `await hooks.config({ permission: { read: 'ask' } });
    await hooks['tool.execute.after']({ ...ids, tool: 'bash', args: { command: 'node run.js' } }, data);
    return data.output;`;
  expect(await opencode(sandbox, body, { output: NOISY, metadata: { exit: 0 } })).toBe(NOISY);
});

test.each([
  ['settings.json', '{"hooks":{"BeforeTool":[{"matcher":"read_.*","hooks":[]}]}}', false],
  ['settings.json', '{"hooks":{"BeforeTool":[{"matcher":"write_file","hooks":[]}]}}', true],
  ['policies/a.toml', '[[rule]]\n# no toolName, so all\ndecision = "ask_user"\n', false],
])("Gemini's %s decides whether a result is replaced: %#", async (name, text, isReplaced) => {
  const sandbox = scratch();
  sandbox.write(`.gemini/${name}`, text);
  expect((await STAND_INS.gemini.show(sandbox, NOISY)).includes(NOISY)).toBe(!isReplaced);
});

test.each([
  [{ read: 'allow', '*': 'ask' }, false],
  [{ '*': 'ask', read: 'allow' }, true],
])("OpenCode's last rule decides whether a result is cut: %j", async (permission, isCut) => {
  const body = `await hooks.config({ permission: data.permission });
    await hooks['tool.execute.after']({ ...ids, tool: 'bash', args: { command: 'node run.js' } }, data);
    return data.output;`;
  const shown = await opencode(scratch(), body, {
    permission,
    output: NOISY,
    metadata: { exit: 0 },
  });
  expect(shown !== NOISY).toBe(isCut);
});

test('a plugin lets a call of an unknown shape go on', async () => {
  const sandbox = scratch();
  expect(
    await openclaw(sandbox, `return on.before_tool_call({ toolName: 'exec' }, ids);`),
  ).toBeUndefined();
  expect(
    await opencode(sandbox, `return hooks['tool.execute.before']({ ...ids, tool: 'bash' }, {});`),
  ).toBeUndefined();
  expect(ledger(sandbox, 'fault')).toHaveLength(2);
});

test("Cursor's MCP results are shortened, and its commands' are not", async () => {
  const rows = Array.from({ length: 200 }, (_, id) => ({
    identifier: id,
    description: `row ${id}`,
    is_open: true,
  }));
  const tool_output = JSON.stringify({
    content: [{ type: 'text', text: JSON.stringify(rows, null, 2) }],
  });
  const after = (tool_name) =>
    cursor(scratch(), { hook_event_name: 'postToolUse', tool_name, tool_output });
  const [{ text }] = (await after('MCP:issues')).updated_mcp_tool_output.content;
  expect([text.includes('row 199'), text.length < tool_output.length / 2]).toEqual([true, true]);
  expect(await after('Shell')).toBeUndefined();
});

const CART = 'function total() { return 2; }';

/** What the model sees when it looks at `cart.ts`. */
const LOOKS = {
  async codex(sandbox) {
    await STAND_INS.codex.open(sandbox);
    const command = await codexRewrite(sandbox, 'cat cart.ts');
    return (await sandbox.run('bash', ['-c', command])).stdout;
  },
  async gemini(sandbox) {
    const reply = await gemini(sandbox, {
      hook_event_name: 'AfterTool',
      tool_name: 'read_file',
      tool_input: { file_path: 'cart.ts' },
      tool_response: { llmContent: CART },
    });
    const file = reply?.hookSpecificOutput.tailToolCallRequest.args.file_path;
    return file ? readFileSync(file, 'utf8') : CART;
  },
  opencode: (sandbox) =>
    opencode(
      sandbox,
      `await hooks['tool.execute.after']({ ...ids, tool: 'bash', args: { command: 'cat cart.ts' } }, data);
      return data.output;`,
      { output: CART, metadata: { exit: 0 } },
    ),
};

test.each(Object.entries(LOOKS))('%s gets the note on a file, once', async (_name, look) => {
  const sandbox = scratch();
  sandbox.write('cart.ts', 'function total() { return 1; }');
  await sandbox.tforge(['remember', 'Totals are in cents', '--link', 'cart.ts#total']);
  sandbox.write('cart.ts', CART);
  const shown = await look(sandbox);
  expect(shown.startsWith(CART)).toBe(true);
  expect(shown).toMatch(/Totals are in cents.*stale|stale.*Totals are in cents/);
  expect(await look(sandbox)).toBe(CART);
});
