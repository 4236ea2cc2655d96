import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { json } from 'node:stream/consumers';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { countTokens, killWriters, TFORGE } from '@tf/bench';
import { digest } from '@tf/engine/stash';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { filesUnder, installed, runtimeFile, scratch } from '../support.ts';
import { configure, git, logOf, record, repository, say } from './support.ts';

const COMMIT = {
  tool: 'Bash',
  input: { command: 'git commit' },
  result: '[main 1a2b3c4] Round once',
};
const FIX = [
  { ask: 'The invoice total is off by a cent', calls: [COMMIT], reply: 'It rounded twice.' },
];

const sayIn = async (sandbox, cwd, ...args) =>
  (await execa(process.execPath, [TFORGE, ...args], { cwd, env: sandbox.env, extendEnv: false }))
    .stdout;

test('recall gives a short index and then details, of this project and its worktrees alone', async () => {
  const sandbox = await repository(scratch());
  const worktree = join(sandbox.root, 'other tree');
  await git(sandbox, 'worktree', 'add', '--detach', worktree);
  record(sandbox, 'aaaaaaaa-1', FIX, { cwd: worktree });
  record(sandbox, 'bbbbbbbb-1', FIX, { cwd: sandbox.home });
  for (let n = 0; n < 8; n++)
    record(sandbox, `cccccc0${n}`, [
      { ask: `invoice 请求 0x${n}f3a9 `.repeat(90), reply: 'An invoice.' },
    ]);
  await sayIn(sandbox, worktree, 'remember', 'decision: Invoices round half to even');

  const index = await say(sandbox, 'recall', 'rounding', 'invoices');
  expect(index).toMatch(
    /^Note 1, decision: Invoices round half to even\naaaaaaaa .*off by a cent\n {2}commit: 1a2b3c4 Round once/,
  );
  expect(index).not.toContain('bbbbbbbb');
  expect(countTokens(await say(sandbox, 'recall', 'invoice'))).toBeLessThanOrEqual(300);
  expect(await say(sandbox, 'recall', '--session', 'aaaa')).toContain('Outcome: It rounded twice.');
  expect(await say(sandbox, 'recall', '--session', 'bbbb')).toContain('No session of this project');
  expect(await say(sandbox, 'recall', '--all', 'cent')).toContain('bbbbbbbb');
});

test("a note goes stale with its symbol's content, and only with that", async () => {
  const sandbox = scratch();
  const write = (total, rest = '') =>
    sandbox.write('cart.py', `${rest}class Cart:\n    def total(self):\n${total}`);
  write('        return 1\n');
  expect(await say(sandbox, 'remember', 'x', '--link', 'cart.py#tax')).toContain('defines no tax');
  expect(await say(sandbox, 'remember', 'x', '--link', '../out')).toContain('not a path inside');
  await say(sandbox, 'remember', 'Totals are in cents', '--link', 'cart.py#Cart.total');
  write('        return 1\r\n', 'import os\r\n');
  expect(await say(sandbox, 'notes')).toBe('Note 1, note: Totals are in cents');
  write('        return 1\n        log()\n');
  expect(await say(sandbox, 'notes', 'show', '1')).toContain('stale');
  await say(sandbox, 'notes', 'edit', '1', '--kind', 'Bug fix');
  expect(await say(sandbox, 'notes')).toBe('Note 1, bugfix: Totals are in cents');
});

test("an export never drops a colleague's notes, and only your own guardrails run your command", async () => {
  const sandbox = scratch();
  const heard = join(sandbox.root, 'heard');
  const script = 'fs.appendFileSync(process.argv[1], fs.readFileSync(0) + "\\n")';
  configure(sandbox, { notes: { onCritical: [process.execPath, '-e', script, heard] } });
  const shared = sandbox.write('.tforge-notes.json', {
    notes: [
      { kind: 'guardrail', text: 'Theirs' },
      { text: 'Never run $(this)', reason: 'Their reason' },
    ],
  });
  await say(sandbox, 'remember', '--kind', 'guardrail', 'Never run $(this)');

  expect(await say(sandbox, 'notes', 'export')).toContain('Import it first');
  expect(await say(sandbox, 'notes', 'export', '.')).toContain('is a folder');
  expect(await say(sandbox, 'notes', 'import')).toContain('data from .tforge-notes.json');
  await say(sandbox, 'notes', 'export');
  expect(JSON.parse(readFileSync(shared, 'utf8')).notes).toMatchObject([
    { reason: 'Their reason' },
    { text: 'Theirs' },
  ]);
  expect(JSON.parse(readFileSync(heard, 'utf8')).text).toBe('Never run $(this)');
  sandbox.write('.tforge.json', { memory: { notes: { onCritical: ['node'] } } });
  expect(await say(sandbox, 'notes')).toContain('only in your own config.json');
});

test('embeddings find what the words do not, and a failing endpoint leaves the text ranking', async () => {
  const sandbox = scratch();
  const sent = [];
  const server = createServer(async (request, response) => {
    const { input } = await json(request);
    sent.push(...input);
    const data = input.map((text) => ({ embedding: /invoice|bill/.test(text) ? [1, 0] : [0, 1] }));
    response.writeHead(input.includes('cent') ? 500 : 200).end(JSON.stringify({ data }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  record(sandbox, 'aaaaaaaa', FIX);
  expect(await say(sandbox, 'recall', 'bill')).toContain('Nothing found');
  configure(sandbox, { embeddings: { url: `http://127.0.0.1:${server.address().port}` } });
  expect(await say(sandbox, 'recall', 'bill')).toContain('aaaaaaaa');
  expect(await say(sandbox, 'recall', 'cent')).toMatch(/aaaaaaaa.*ranked by text alone/s);
  expect(sent).toEqual([FIX[0].ask, 'bill', 'cent']);
});

test('a model extracts notes only when one is named, once a session, and within its budget', async () => {
  const sandbox = scratch();
  record(sandbox, 'aaaaaaaa', FIX);
  expect(await say(sandbox, 'notes', 'extract')).toContain('it is off');
  const reply = `Sure: ${JSON.stringify({ notes: [{ kind: 'bugfix', text: 'Round once' }] })}`;
  const command = [
    process.execPath,
    '-e',
    'fs.readFileSync(0); console.log(process.argv[1])',
    reply,
  ];
  configure(sandbox, { extract: { command, dailyTokens: 1000 } });
  expect(await say(sandbox, 'notes', 'extract')).toContain("data from a model's reading");
  record(sandbox, 'bbbbbbbb', FIX);
  expect(await say(sandbox, 'notes', 'extract')).toContain('0 sessions. Stopped at');
});

test('MCP has the same tools, and notes as resources', async () => {
  const sandbox = scratch();
  record(sandbox, 'aaaaaaaa', FIX);
  const client = new Client({ name: 'test', version: '1' });
  const { env, project: cwd } = sandbox;
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [TFORGE, 'mcp', '--profile', 'full'],
      env,
      cwd,
    }),
  );
  onTestFinished(() => client.close());
  const ask = async (name, input) =>
    (await client.callTool({ name: `memory_${name}`, arguments: input })).content[0].text;

  expect(await ask('remember', { text: ['convention: Count in cents'] })).toBe(
    'Saved as note 1 (convention).',
  );
  expect(await ask('recall', { words: 'cents' })).toMatch(/Count in cents\naaaaaaaa/);
  expect(await ask('recall', { words: 'id:aaaaaaaa' })).toContain('It rounded twice');
  const [{ uri }] = (await client.listResources()).resources;
  expect((await client.readResource({ uri })).contents[0].text).toContain('Count in cents');
  await ask('forget', { id: '1' });
  expect((await client.listResources()).resources).toEqual([]);
});

test("purge leaves no trace of a project, and spares other projects and the host's files", async () => {
  const sandbox = scratch();
  const id = 'aaaaaaaa-0000-0000-0000-000000000000';
  record(sandbox, id, [{ ask: 'Feed the quokka', reply: 'Fed.' }]);
  record(sandbox, 'bbbbbbbb', FIX, { cwd: sandbox.home });
  sandbox.write('a.ts', 'export function quokka() {}');
  const stashed = sandbox.write(
    logOf(sandbox, id).replace('.jsonl', '/tool-results/tf-0123456789.txt'),
    'x',
  );
  for (const hook_event_name of ['SessionStart', 'Stop']) {
    const input = JSON.stringify({
      hook_event_name,
      session_id: id,
      transcript_path: logOf(sandbox, id),
      cwd: sandbox.project,
    });
    for (const agent of ['claude-code', 'codex']) await sandbox.tforge(['hook', agent], { input });
  }
  for (const args of [
    ['remember', 'quokka'],
    ['recall', '--all'],
    ['map', 'index'],
    ['read', 'a.ts'],
    ['meter'],
  ])
    await say(sandbox, ...args);
  const line = (project) => `${JSON.stringify({ project })}\n`;
  const workers = sandbox.write(
    join(sandbox.env.TFORGE_HOME, 'forge', 'usage.jsonl'),
    line(sandbox.project) + line(sandbox.home),
  );
  const stored = () => filesUnder(sandbox.env.TFORGE_HOME);
  const telling = () =>
    stored().filter((file) =>
      /quokka|[/-]a[ _-]project|aaaaaaaa-/.test(file + readFileSync(file, 'latin1')),
    );
  expect(stored().filter((file) => file.includes('memory') && statSync(file).mode & 0o077)).toEqual(
    [],
  );

  expect(await say(sandbox, 'purge')).toContain('Nothing was deleted');
  await say(sandbox, 'purge', '--dry-run');
  expect(telling().length).toBeGreaterThan(5);
  await say(sandbox, 'purge', '--yes');
  expect(telling()).toEqual([]);
  expect(readFileSync(workers, 'utf8')).toBe(line(sandbox.home));
  expect([existsSync(stashed), existsSync(logOf(sandbox, id))]).toEqual([false, true]);
  rmSync(logOf(sandbox, 'bbbbbbbb'));
  expect(await sayIn(sandbox, sandbox.home, 'recall', 'invoice')).toContain('bbbbbbbb');
});

test('purge spares a repository of dotfiles above, and finds sessions that began in a subfolder', async () => {
  const sandbox = scratch();
  const habitsOf = (cwd) =>
    sandbox.write(join(sandbox.env.TFORGE_HOME, 'habits', `${digest(cwd)}.json`), {});
  await git(sandbox, 'init', sandbox.home);
  const project = dirname(sandbox.write(join(sandbox.home, 'app', 'a'), ''));
  const cwd = dirname(sandbox.write(join(project, 'web', 'a'), ''));
  const habits = [sandbox.home, cwd].map(habitsOf);
  await sayIn(sandbox, project, 'purge', '--yes');
  expect(habits.map(existsSync)).toEqual([true, true]);

  await git(sandbox, 'init', project);
  const transcript_path = logOf(sandbox, 's');
  const input = JSON.stringify({
    hook_event_name: 'SessionStart',
    session_id: 's',
    transcript_path,
    cwd,
  });
  await sandbox.tforge(['hook', 'claude-code'], { input });
  await sayIn(sandbox, project, 'purge', '--yes');
  expect(habits.map(existsSync)).toEqual([true, false]);
});

test('without SQLite, briefs work, and recall gives the fix', async () => {
  const sandbox = await installed();
  rmSync(runtimeFile(sandbox, 'node_modules'), { recursive: true });
  await sandbox.serve({ main: ['Half done.'] });
  await sandbox.prompt('Build the zebra');
  const run = (...args) =>
    sandbox.run(process.execPath, [runtimeFile(sandbox, 'cli.cjs'), ...args]);
  expect((await run('resume')).stdout).toContain('Goal: Build the zebra');
  expect(await run('recall', 'zebra')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('install scripts'),
  });
});

test('eight writers that are killed lose no note that was acknowledged', async () => {
  const { acknowledged, ...faults } = await killWriters(scratch(), 16);
  expect(acknowledged).toBeGreaterThanOrEqual(16);
  expect(faults).toEqual({ lost: [], refused: [], integrity: 'ok' });
});
