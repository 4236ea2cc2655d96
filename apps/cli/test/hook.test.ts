import { join } from 'node:path';
import { TFORGE } from '@tf/bench';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { scratch } from './support.ts';

const payload = (sandbox, more = {}) => ({
  hook_event_name: 'PostToolUse',
  session_id: 's',
  transcript_path: join(sandbox.home, 's.jsonl'),
  cwd: sandbox.project,
  tool_name: 'Bash',
  tool_input: { command: './job' },
  tool_response: { stdout: 'still waiting\n'.repeat(200), stderr: '', interrupted: false },
  ...more,
});
const hook = (sandbox, input, env?) =>
  sandbox.tforge(['hook', 'claude-code'], {
    input: typeof input === 'string' ? input : JSON.stringify(input),
    env,
  });
const SILENT = { exitCode: 0, stdout: '', stderr: '' };

test("it replies in the host's shape, and never with a permission", async () => {
  const sandbox = scratch();
  expect(JSON.parse((await hook(sandbox, payload(sandbox))).stdout)).toEqual({
    hookSpecificOutput: {
      hookEventName: 'PostToolUse',
      updatedToolOutput: {
        stdout: expect.stringContaining('199 lines cut'),
        stderr: '',
        interrupted: false,
      },
    },
  });
  expect(await hook(sandbox, payload(sandbox, { hook_event_name: 'PreToolUse' }))).toMatchObject(
    SILENT,
  );
});

test.each([
  ['nothing', () => ''],
  ['torn JSON', () => '{"hook_event_name":'],
  ['null', () => 'null'],
  ['no transcript', (s) => payload(s, { transcript_path: undefined })],
  ['a response of another shape', (s) => payload(s, { tool_response: 'x'.repeat(900) })],
  ['an unknown event', (s) => payload(s, { hook_event_name: 'constructor' })],
  [
    'a stash that cannot be written',
    (s) => payload(s, { transcript_path: `${s.write('file', '')}/s.jsonl` }),
  ],
])('given %s, it leaves the call untouched', async (_, input) => {
  const sandbox = scratch();
  expect(await hook(sandbox, input(sandbox))).toMatchObject(SILENT);
});

test('it stands down when switched off, or when the mod has the session', async () => {
  const sandbox = scratch();
  for (const env of [{ TFORGE: 'off' }, { TFORGE_MOD_SESSION: 's' }]) {
    expect(await hook(sandbox, payload(sandbox), env)).toMatchObject(SILENT);
  }
});

test('it gives up on a stdin that never closes', async () => {
  const { env } = scratch();
  expect(
    await execa('node', [TFORGE, 'hook', 'claude-code'], { env, extendEnv: false }),
  ).toMatchObject(SILENT);
});

test('the notice is for the user alone, with a walkthrough the first three times', async () => {
  const sandbox = scratch();
  const lengths = [];
  for (let session = 0; session < 4; session++) {
    const reply = JSON.parse(
      (
        await hook(
          sandbox,
          payload(sandbox, { hook_event_name: 'SessionStart', tool_input: undefined }),
        )
      ).stdout,
    );
    expect(reply.hookSpecificOutput.additionalContext).not.toContain('active');
    lengths.push(reply.systemMessage.split('\n').length);
  }
  expect(lengths).toEqual([4, 4, 4, 1]);
});
