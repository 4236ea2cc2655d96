import { existsSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { noisyScript, TFORGE } from '@tf/bench';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { count, scratch } from './support.ts';

const idIn = (text) => /tforge show (\w+)/.exec(text)[1];
const NOISE = `start\n${'still waiting\n'.repeat(200)}end\n`;

test('exec keeps the exit code and the ending, and show gives the rest back', async () => {
  const sandbox = scratch();
  const { stdout, exitCode } = await sandbox.tforge([
    'exec',
    '--',
    'node',
    sandbox.write('a b.js', noisyScript(200, 3)),
  ]);
  const show = async (...args) => (await sandbox.tforge(['show', idIn(stdout), ...args])).stdout;

  expect(exitCode).toBe(3);
  expect(stdout).toContain('error: the build broke at src/app.ts:12');
  expect(count(stdout, 'waiting')).toBe(1);
  expect(count(await show(), 'waiting')).toBe(200);
  expect(await show('--grep', '^error')).toBe('202:error: the build broke at src/app.ts:12');
  expect(await show('--lines', '1-2')).toBe(
    '1:build started\n2:waiting for the worker to report back',
  );
});

test('exec passes arguments as typed, and reports a signal or a missing program as a shell would', async () => {
  const sandbox = scratch();
  const exec = (...args) => sandbox.tforge(['exec', '--', ...args]);
  expect(
    (await exec('node', '-p', 'process.argv.slice(1).join("|")', '$HOME', '*', 'a b')).stdout,
  ).toBe('$HOME|*|a b');
  expect((await exec('node', '-e', 'process.kill(process.pid, "SIGTERM")')).exitCode).toBe(143);
  expect(await exec('no-such-program')).toMatchObject({
    exitCode: 127,
    stderr: expect.stringContaining('no such command'),
  });
});

test.each([
  ['idles', 'console.log("up"); setInterval(() => {}, 1000)', 'up'],
  ['goes on logging', 'console.log("ready"); setInterval(console.log, 500, "tick")', 'ready'],
])(
  'exec shows the first line of a server that %s, and passes a signal on',
  async (_, server, line) => {
    const { env } = scratch();
    const child = execa('node', [TFORGE, 'exec', '--', 'node', '-e', server], {
      env,
      extendEnv: false,
      reject: false,
    });
    expect((await child.iterable().next()).value).toBe(line);
    child.kill('SIGTERM');
    expect((await child).exitCode).toBe(143);
  },
);

test('compact takes output of any size in parts, between whole lines', async () => {
  const args = ['compact', '--command', './job'];
  const { stdout } = await scratch().tforge(args, { input: 'still waiting… 😀\n'.repeat(900_000) });
  const cut = [...stdout.matchAll(/(\d+) lines cut/g)].map(([, lines]) => Number(lines));
  expect(cut).toHaveLength(2);
  expect(cut[0] + cut[1] + count(stdout, 'waiting')).toBe(900_000);
});

test('compact leaves unknown output, bytes that are not text, and what it cannot stash, as they are', async () => {
  const sandbox = scratch();
  const compact = (input, env = {}) =>
    execa('node', [TFORGE, 'compact', '--command', './job', '--exit-code', '0'], {
      input,
      env: { ...sandbox.env, ...env },
      extendEnv: false,
      encoding: 'buffer',
      stripFinalNewline: false,
    }).then(({ stdout }) => Buffer.from(stdout));
  const binary = Buffer.concat([Buffer.from(NOISE), Buffer.from([0xff, 0xfe])]);
  const blocked = { TFORGE_HOME: sandbox.root };
  sandbox.write('../stash', 'a file in the way');

  expect(String(await compact(NOISE))).toMatch(
    /^start\nstill waiting\n\[tforge: 199 lines cut.*\nend\n/,
  );
  expect(String(await compact('just this'))).toBe('just this');
  expect(await compact(binary)).toEqual(binary);
  expect(String(await compact(NOISE, blocked))).toBe(NOISE);
});

test.each([
  [['show', '../../etc/passwd'], 'is not a stash id'],
  [['show', '0123456789'], 'Nothing is stashed'],
  [['show', '0123456789', '--lines', '9-2'], 'Use a range'],
  [['show', '0123456789', '--grep', '('], 'Invalid regular expression'],
  [['compact', '--command', 'x', '--exit-code', 'one'], 'whole number'],
  [['hook', 'nobody'], 'claude-code'],
  [['nonsense'], 'is not a command'],
])('%j fails and names the cause', async (args, cause) => {
  expect(await scratch().tforge(args)).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining(cause),
  });
});

test('gc removes old stashes that no transcript points to, and nothing else', async () => {
  const sandbox = scratch();
  const projects = join(sandbox.home, '.claude', 'projects', 'p');
  const aged = (file, days) => {
    const then = new Date(Date.now() - days * 86_400_000);
    utimesSync(sandbox.write(file, 'text'), then, then);
    return file;
  };
  const going = [
    aged(join(sandbox.env.TFORGE_HOME, 'stash', 'tf-0000000001.txt'), 31),
    aged(join(projects, 'gone', 'tool-results', 'tf-0000000002.txt'), 2),
  ];
  const staying = [
    aged(join(sandbox.env.TFORGE_HOME, 'stash', 'tf-0000000003.txt'), 29),
    aged(join(projects, 'live.jsonl'), 90),
    aged(join(projects, 'live', 'tool-results', 'tf-0000000004.txt'), 90),
    aged(join(projects, 'gone', 'tool-results', 'the-hosts-own.txt'), 90),
  ];
  expect((await sandbox.tforge(['gc', '--dry-run'])).stdout).toBe(
    'Would remove 2 files (8 bytes).',
  );
  await sandbox.tforge(['gc']);
  expect([...going, ...staying].filter((file) => existsSync(file))).toEqual(staying);
  expect(readFileSync(staying[2], 'utf8')).toBe('text');
});

test('exec runs the command even when the config is broken', async () => {
  const sandbox = scratch();
  sandbox.write('.tforge.json', { nope: 1 });
  const outcome = await sandbox.tforge(['exec', '--', 'node', '-p', '6 * 7']);
  expect(outcome).toMatchObject({
    exitCode: 0,
    stdout: '42',
    stderr: expect.stringContaining('"nope"'),
  });
});
