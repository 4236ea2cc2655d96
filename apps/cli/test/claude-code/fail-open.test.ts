import { chmodSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { bash, noisyScript } from '@tf/bench';
import { expect, test } from 'vitest';
import {
  ALLOW,
  bigReads,
  count,
  EAGER,
  filesUnder,
  idle,
  installed,
  lastResult,
  ledger,
  runtimeFile,
} from '../support.ts';

async function expectUntouched(sandbox, env?) {
  const model = await sandbox.serve({
    main: [[bash('for n in {1..200}; do echo waiting for the worker; done')]],
  });
  expect((await sandbox.prompt('go', ALLOW, { env })).result).toBe('done');
  expect(count(lastResult(model.sent().at(-1)), 'waiting')).toBe(200);
}

test.each([
  ['is missing', (file) => rmSync(file), /fail +plugin +.*is missing/],
  ['crashes', (file) => writeFileSync(file, 'throw new Error("broken")'), /fail +engine +.*fails/],
  [
    'talks nonsense',
    (file) => writeFileSync(file, 'console.log("?"); process.stdin.resume()'),
    /fail +engine/,
  ],
  ['hangs', (file) => writeFileSync(file, 'setInterval(() => {}, 1000)'), /fail +engine +.*hangs/],
])('when the engine %s, the work goes on and doctor shows it', async (_, damage, finding) => {
  const sandbox = await installed();
  damage(runtimeFile(sandbox, 'bridge.cjs'));
  await expectUntouched(sandbox);
  expect(await sandbox.tforge(['doctor'])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(finding),
  });
});

test('without node on PATH, the work goes on and doctor shows it', async () => {
  const sandbox = await installed();
  const env = { PATH: sandbox.project };
  await expectUntouched(sandbox, env);
  expect((await sandbox.tforge(['doctor'], { env })).stdout).toContain('`node` is not on PATH');
});

test('on a client too old for the mod, it stands aside for the classic hooks', async () => {
  const sandbox = await installed();
  const mod = runtimeFile(sandbox, '../hooks/register.js');
  writeFileSync(mod, readFileSync(mod, 'utf8').replace('2.1.336', '9.0.0'));
  sandbox.write('pass.js', noisyScript(200));
  const model = await sandbox.serve({ main: [[bash('node pass.js')]] });
  await sandbox.prompt('go', ALLOW);
  expect(count(lastResult(model.sent().at(-1)), 'waiting')).toBe(1);
  expect(ledger(sandbox, 'start')).toMatchObject([{ mode: 'classic' }]);
});

test('a broken config leaves the session alone and names its key', async () => {
  const sandbox = await installed();
  sandbox.write('.tforge.json', { prune: { keepRequests: 2 } });
  await expectUntouched(sandbox);
  const session = sandbox.converse();
  session.say('go');
  expect(JSON.stringify(await session.turn())).toContain('prune.keepRequests');
  await session.end();
  expect((await sandbox.tforge(['doctor'])).stdout).toMatch(
    /fail +config +.*"prune\.keepRequests"/,
  );
});

test.each(['end', 'SIGKILL'])(
  'one engine serves a session, and none is left after its %s',
  async (how) => {
    const sandbox = await installed();
    const bridge = runtimeFile(sandbox, 'bridge.cjs');
    const pids = join(sandbox.root, 'pids');
    const record = `require('fs').appendFileSync(${JSON.stringify(pids)}, process.pid + ' ');\n`;
    writeFileSync(bridge, record + readFileSync(bridge, 'utf8'));
    await sandbox.serve({ main: idle(3) });
    const session = sandbox.converse(ALLOW);
    session.say('go');
    await session.turn();
    if (how === 'end') await session.end();
    else session.child.kill(how);

    const started = readFileSync(pids, 'utf8').trim().split(' ');
    expect(started).toHaveLength(1);
    // An ended process that nobody has reaped yet is in state Z.
    const state = async () =>
      (await sandbox.run('ps', ['-o', 'stat=', '-p', started[0]])).stdout.trim();
    await expect.poll(state, { timeout: 10_000 }).toMatch(/^(Z.*)?$/);
  },
);

test("its files are its owner's alone, none is in the project, and only the stash holds text", async () => {
  const sandbox = await installed(EAGER);
  sandbox.write('pass.js', noisyScript(200));
  const model = await sandbox.serve({
    main: [[bash('TOKEN=hunter2 node pass.js')], ...bigReads(sandbox, 12)],
  });
  const project = readdirSync(sandbox.project);
  // The test made this folder for its settings, and tforge leaves the mode of such a one alone.
  chmodSync(sandbox.env.TFORGE_HOME, 0o700);
  await sandbox.prompt('go', ALLOW);

  const own = filesUnder(sandbox.env.TFORGE_HOME).filter((file) => !file.endsWith('config.json'));
  const stash = filesUnder(join(sandbox.home, '.claude')).filter((file) =>
    /tf-\w+\.\w+$/.test(file),
  );
  expect(stash.length).toBeGreaterThan(2);
  for (const file of [...own, ...stash]) {
    expect([file, statSync(file).mode & 0o077, statSync(dirname(file)).mode & 0o077]).toEqual([
      file,
      0,
      0,
    ]);
    expect(readFileSync(file, 'utf8')).not.toContain('hunter2');
  }
  expect(readdirSync(sandbox.project)).toEqual(project);
  expect(model.requests).toHaveLength(14);
});
