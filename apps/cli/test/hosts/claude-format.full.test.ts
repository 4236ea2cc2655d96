import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { call } from '@tf/bench';
import { expect, test } from 'vitest';
import { lastResult, scratch } from '../support.ts';
import { init } from './drivers.ts';

test("Copilot CLI runs its commands in a project that has Claude Code's install", {
  timeout: 200_000,
}, async () => {
  const sandbox = await scratch().addHost('copilot');
  await sandbox.run('git', ['init', '-q']);
  await init(sandbox, 'claude-code', '--project');
  const model = await sandbox.serve({
    main: [[call('bash', { command: 'echo hi', description: 'greet' })]],
  });
  // This trusts the folder, without which the project's settings are not read.
  await sandbox.run('copilot', ['-p', 'go'], { env: { COPILOT_ALLOW_ALL: 'true' } });
  expect(lastResult(model.sent().at(-1))).toMatch(/^hi\n/);
  expect(existsSync(join(sandbox.env.TFORGE_HOME, 'ledger'))).toBe(false);
});

test("Claude Code's hook does nothing for Cursor", async () => {
  const sandbox = scratch();
  const transcript_path = sandbox.write('../s.jsonl', '');
  const start = {
    hook_event_name: 'SessionStart',
    session_id: 's',
    cwd: sandbox.project,
    transcript_path,
  };
  const reply = async (payload) =>
    (await sandbox.tforge(['hook', 'claude-code'], { input: JSON.stringify(payload) })).stdout;
  expect(await reply({ ...start, cursor_version: '3.20.17' })).toBe('');
  expect(await reply(start)).toContain('Working rules');
});
