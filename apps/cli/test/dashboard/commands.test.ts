import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUDE, CLAUDE_WITHOUT_MODS } from '@tf/bench';
import { expect, test, vi } from 'vitest';
import { printed, redeem, scratch } from './support.ts';

test.each([
  ['the mod', CLAUDE],
  ['classic hooks', CLAUDE_WITHOUT_MODS],
])('/tforge:dashboard starts it through %s, and tells the model nothing', async (_, client) => {
  const sandbox = await scratch().install();
  sandbox.client = client;
  const model = await sandbox.serve([]);
  const { stdout } = await sandbox.run(client, ['-p', '/tforge:dashboard --port 0 --no-open']);
  expect(await redeem(/http:\/\/127\.0\.0\.1:\S+/.exec(stdout)[0])).toMatch(/^[\w-]{32}$/);
  expect(model.requests).toEqual([]);
});

test('a session starts it only if the user has asked for that', async () => {
  const sandbox = await scratch().install();
  const record = join(sandbox.env.TFORGE_HOME, 'dashboard', 'server.json');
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
  await vi.waitFor(() => expect(existsSync(record)).toBe(true), 30_000);
});
