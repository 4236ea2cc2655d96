import { appendFileSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { noisyScript } from '@tf/bench';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { count, filesUnder, scratch } from '../support.ts';
import { codex, codexRewrite } from './stand-ins.ts';

const start = (sandbox, command) =>
  execa('bash', ['-c', command], {
    cwd: sandbox.project,
    env: sandbox.env,
    extendEnv: false,
    reject: false,
    detached: true,
    encoding: 'buffer',
    stripFinalNewline: false,
  });

async function bothWays(sandbox, command) {
  const filtered = await codexRewrite(sandbox, command);
  expect(filtered).toContain(command);
  const outcomes = [
    await start(sandbox, `exec 2>&1; ${command}\nexit $?`),
    await start(sandbox, filtered),
  ];
  return outcomes.map(({ stdout, exitCode }) => ({
    exitCode,
    stdout: Buffer.from(stdout).toString('latin1'),
  }));
}

test.each([
  ['a pipe', 'node noisy.js | wc -c # how long'],
  ['a redirect', 'node noisy.js > out.txt; wc -l out.txt; rm=1 cat missing.txt'],
  [
    'bytes that are not text',
    'node -e "process.stdout.write(Buffer.alloc(5000, 255)); process.exitCode = 200"',
  ],
  ['no last line ending', "printf 'a\\036b'"],
])('%s gets the same bytes and exit code', async (_what, command) => {
  const sandbox = scratch();
  sandbox.write('noisy.js', noisyScript(300));
  const [plain, filtered] = await bothWays(sandbox, command);
  expect(filtered).toEqual(plain);
});

test("a run shows its output when its call returns, and an interrupt's last words", async () => {
  const sandbox = scratch();
  sandbox.write(
    'slow.js',
    `process.on('SIGINT', () => { console.log('stopping'); process.exit(130); });
    console.log('listening'); setInterval(() => {}, 1000);`,
  );
  const child = start(
    sandbox,
    await codexRewrite(sandbox, 'node slow.js', { options: { yield_time_ms: 1000 } }),
  );
  await new Promise((shown) => child.stdout.once('data', shown));
  process.kill(-child.pid, 'SIGINT');
  const { stdout, exitCode } = await child;
  expect([Buffer.from(stdout).toString(), exitCode]).toEqual(['listening\nstopping\n', 130]);
});

test('with its ticket gone, the filter cuts nothing', async () => {
  const sandbox = scratch();
  sandbox.write('noisy.js', noisyScript(300, 4));
  const command = await codexRewrite(sandbox, 'node noisy.js');
  rmSync(sandbox.env.TFORGE_HOME, { recursive: true });
  const { stdout, exitCode } = await sandbox.run('bash', ['-c', command]);
  expect([count(stdout, 'waiting'), stdout.endsWith('app.ts:12'), exitCode]).toEqual([
    300,
    true,
    4,
  ]);
});

test('a later script that parses a long run gets every byte of its end', async () => {
  const sandbox = scratch();
  const input = 'JSON.parse((await tools.write_stdin({yield_time_ms: 60000})).output)';
  const payload = { type: 'custom_tool_call', call_id: 'poll', name: 'exec', input };
  const poll = { timestamp: new Date(Date.now() + 60_000), type: 'response_item', payload };
  sandbox.write(
    'slow.js',
    `require('fs').appendFileSync('../rollout.jsonl', ${JSON.stringify(`${JSON.stringify(poll)}\n`)});
    setTimeout(() => require('./noisy.js'), 2000);`,
  );
  sandbox.write('noisy.js', noisyScript(300));
  const { stdout } = await sandbox.run('bash', ['-c', await codexRewrite(sandbox, 'node slow.js')]);
  expect(count(stdout, 'waiting')).toBe(300);
});

test('a transcript that cannot be read costs neither output nor exit code', async () => {
  const sandbox = scratch();
  sandbox.write('slow.js', "console.log('done'); setTimeout(() => process.exit(5), 2000);");
  const command = await codexRewrite(sandbox, 'node slow.js');
  const transcript = join(sandbox.project, '..', 'rollout.jsonl');
  rmSync(transcript);
  mkdirSync(join(transcript, 'inner'), { recursive: true });
  expect(await sandbox.run('bash', ['-c', command])).toMatchObject({ stdout: 'done', exitCode: 5 });
});

test('a file is not shown twice, unless a compaction took the first view', async () => {
  const sandbox = scratch();
  const text = Array.from({ length: 80 }, (_, n) => `const value${n} = compute(${n});\n`).join('');
  sandbox.write('a.ts', text);
  const item = (payload) => ({ type: 'response_item', payload: { call_id: 'call-0', ...payload } });
  const first = [
    item({ type: 'function_call', name: 'exec_command', arguments: '{"cmd":"cat a.ts"}' }),
    item({ type: 'function_call_output', output: `Process exited with code 0\nOutput:\n${text}` }),
  ];
  const read = async (earlier) =>
    (await sandbox.run('bash', ['-c', await codexRewrite(sandbox, 'cat a.ts', { earlier })]))
      .stdout;
  expect(await read([])).toBe(text.trimEnd());
  expect(await read(first)).toMatch(/^\[tforge: .*unchanged/);
  expect(await read([...first, { type: 'compacted', payload: {} }])).toBe(text.trimEnd());
});

test('a command stays as typed where a rule, the turn or the script could tell', async () => {
  const sandbox = scratch();
  const rewrites = (options) => codexRewrite(sandbox, 'npm test', options).then(Boolean);
  const rules = sandbox.write(
    join(sandbox.home, '.codex/rules/a.rules'),
    'prefix_rule(pattern=["npm", "publish"], decision="forbidden")\n',
  );
  expect(await rewrites()).toBe(true);
  expect(await rewrites({ turn: { approval_policy: 'untrusted' } })).toBe(false);
  expect(await rewrites({ turn: { sandbox_policy: { type: 'read-only' } } })).toBe(false);
  expect(
    await rewrites({ script: 'JSON.parse((await tools.exec_command({cmd: "npm test"})).output)' }),
  ).toBe(false);
  appendFileSync(rules, 'prefix_rule(pattern=["npm", ["ci", "test"]])\n');
  expect(await rewrites()).toBe(false);
});

test('the hook takes from the spool only plain files that hold what their names say', async () => {
  const sandbox = scratch();
  sandbox.write('noisy.js', noisyScript(300));
  await sandbox.run('bash', ['-c', await codexRewrite(sandbox, 'node noisy.js')]);
  const spool = join(
    filesUnder(sandbox.root).find((file) => file.includes('tf-receipt')),
    '..',
  );
  sandbox.write(join(spool, 'tf-0000000000.txt'), 'something else');
  sandbox.write(join(spool, 'tf-receipt-0.json'), '{"ledger":[{"type":"start"}]}');
  symlinkSync(sandbox.write('kept.txt', 'mine'), join(spool, 'tf-receipt-1.json'));
  expect(await codexRewrite(sandbox, 'node noisy.js')).toBeDefined();
  await codex(sandbox, { hook_event_name: 'Stop' });
  const stashed = filesUnder(sandbox.env.TFORGE_HOME).filter((file) => /tf-\w+\.txt$/.test(file));
  expect([stashed.length, (await sandbox.run('cat', ['kept.txt'])).stdout]).toEqual([1, 'mine']);
});
