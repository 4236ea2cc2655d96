import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  bash,
  CLAUDE,
  CLAUDE_WITHOUT_MODS,
  call,
  noisyScript,
  requestTokens,
  sourceText,
} from '@tf/bench';
import { readSession } from '@tf/transcripts/sessions';
import { expect, test, vi } from 'vitest';
import { ALLOW, bigReads, EAGER, idle, ledger, results, transcriptOf, whole } from '../support.ts';
import { connect, printed, redeem, scratch } from './support.ts';

test.each([
  ['the mod', CLAUDE],
  ['classic hooks', CLAUDE_WITHOUT_MODS],
])('/tforge:dashboard starts it through %s, and tells the model nothing', async (_, client) => {
  const sandbox = await scratch().install();
  sandbox.client = client;
  const model = await sandbox.serve({});
  const { stdout } = await sandbox.run(client, ['-p', '/tforge:dashboard --port 0 --no-open']);
  expect(await redeem(/http:\/\/127\.0\.0\.1:\S+/.exec(stdout)[0])).toMatch(/^[\w-]{32}$/);
  expect(model.requests).toEqual([]);
});

test('a session starts it only if the user has asked for that', async () => {
  const sandbox = await scratch().install();
  const page = join(sandbox.env.TFORGE_HOME, 'dashboard', 'open.html');
  const payload = {
    hook_event_name: 'SessionStart',
    source: 'startup',
    session_id: 's',
    cwd: sandbox.project,
    transcript_path: join(sandbox.home, 's.jsonl'),
  };
  // With nothing on the PATH, no browser opens.
  const start = (env = {}) =>
    sandbox.tforge(['hook', 'claude-code'], {
      input: JSON.stringify(payload),
      env: { PATH: sandbox.root, ...env },
    });
  await start();
  await sandbox.tforge(['config', 'set', 'dashboard.autoStart', 'true']);
  await start({ CLAUDE_CODE_SESSION_ATTENDED: '0' });
  expect(await printed(sandbox, 'ui', '--stop')).toEqual({ stopped: false });
  await start();
  await vi.waitFor(() => expect(existsSync(page)).toBe(true), 30_000);
  expect(await printed(sandbox, 'ui', '--stop')).toEqual({ stopped: true });
});

test('a real session shows its prune, its cuts and its checkpoint', async () => {
  const sandbox = await scratch().install(EAGER);
  sandbox.write('noisy.cjs', noisyScript(400));
  await sandbox.serve({
    main: [[bash('node noisy.cjs')], ...bigReads(sandbox, 4), ...idle(14), 'Done.'],
  });
  const { session_id: id } = await sandbox.prompt('Read the files', ALLOW);
  const ui = await connect(sandbox);
  const { conversations, cuts } = await ui.get('session', { id });
  expect(conversations[0].marks.map(({ rewrite }) => rewrite)).toContain('prune');

  expect(conversations[0].prompts).toMatchObject([{ text: 'Read the files', requests: 20 }]);

  const originalOf = async ({ id: cut }) => (await ui.get('cut', { id, cut })).original;
  expect(cuts[0]).toMatchObject({ tool: 'Bash', subject: 'node noisy.cjs' });
  expect((await originalOf(cuts[0])).total).toBeGreaterThanOrEqual(400);
  const pruned = cuts.find(({ summary }) => /Read .*removed/.test(summary));
  expect(JSON.stringify(await originalOf(pruned))).toContain('file0');
  expect((await ui.get('checkpoints', { id })).checkpoints).toMatchObject([
    { goal: 'Read the files' },
  ]);
});

test('after real prunes, a prompt counts once, and a result for as long as it was sent', async () => {
  const sandbox = await scratch().install(EAGER);
  const content = sourceText('written', 15_000);
  const write = call('Write', { file_path: join(sandbox.project, 'written.ts'), content });
  const model = await sandbox.serve({
    main: [[write], ...bigReads(sandbox, 4), ...idle(14), 'Done.'],
  });
  const { session_id: id } = await sandbox.prompt('Read the files', ALLOW);
  const sent = model.sent();
  expect(whole(sent.at(-1))).toContain('your Write call here was removed');

  const promptsIn = ({ events }) =>
    events.flatMap(({ type, text }) => (type === 'prompt' ? text : []));
  const file = transcriptOf(sandbox, id);
  expect(promptsIn(await readSession(file))).toEqual(['Read the files']);

  const text = readFileSync(file, 'utf8');
  const growing = sandbox.write('growing.jsonl', text.slice(0, text.indexOf('compact_boundary')));
  const { mark } = await readSession(growing);
  sandbox.write('growing.jsonl', text);
  expect(promptsIn(await readSession(growing, { from: mark }))).toEqual([]);

  const listed = (await printed(sandbox, 'meter', 'session', id)).results;
  const carrying = (text) => sent.filter((body) => results(body).some((one) => one.includes(text)));
  const reads = [0, 1, 2, 3].map((n) => carrying(`file${n}_line1 `).length);
  expect(
    reads.map((_, n) => listed.find(({ subject }) => subject.endsWith(`file${n}.ts`)).sends),
  ).toEqual(reads);
  expect(listed.find(({ request }) => request === 6).sends).toBe(carrying('step 0').length);

  const [{ parts, marks }] = (await (await connect(sandbox)).get('session', { id })).conversations;
  const after = marks.find(({ rewrite }) => rewrite === 'prune').request - 1;
  const band = (name) => parts.find(({ part }) => part === name).tokens[after];
  expect(band('reads')).toBeGreaterThan(5 * band('carried'));

  const fork = await sandbox.prompt('Go on', ['--resume', id, '--fork-session']);
  expect(promptsIn(await readSession(transcriptOf(sandbox, fork.session_id)))).toEqual([
    'Read the files',
    'Go on',
  ]);
});

test('a skill in keepSkills keeps its description, and gain takes no credit for it', async () => {
  // Memory would add a line to the second session.
  const sandbox = await scratch().install({ keepSkills: ['simplify'], memory: { enabled: false } });
  const model = await sandbox.serve({ main: ['Hello.'] });
  await sandbox.prompt('Hello');
  const sent = JSON.stringify(model.requests.map(({ body }) => body));
  expect(sent).toContain('- simplify: ');
  expect(sent).toMatch(/- code-review\\n/);

  await sandbox.tforge(['config', 'set', 'keepSkills', '[]']);
  await sandbox.prompt('Hello');
  const [keeping, usual] = ledger(sandbox, 'start').map(({ prefix }) => prefix.main.lean);
  const [larger, smaller] = model.sent().map(requestTokens);
  expect(larger).toBeGreaterThan(smaller);
  expect(Math.abs(usual - keeping - (larger - smaller))).toBeLessThan(10);
});
