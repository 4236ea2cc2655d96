import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { TFORGE } from '@tf/bench';
import { expect, test } from 'vitest';
import { filesUnder, scratch } from '../support.ts';
import { dataPath } from './support.ts';

const PLUGINS = join(dirname(TFORGE), 'claude-code');

test.each([
  ['the CLI', [TFORGE, 'config', 'get', 'keepDays']],
  ['a classic hook', [join(PLUGINS, 'tforge-classic/runtime/hook.cjs')]],
  ["another host's hook", [join(PLUGINS, 'tforge/runtime/hosts-hook.cjs'), 'codex']],
])('%s keeps compiled code, and answers when that is damaged', async (_, args) => {
  const sandbox = scratch();
  mkdirSync(dataPath(sandbox), { recursive: true });
  const run = (session_id) => {
    const place = { cwd: sandbox.project, transcript_path: join(sandbox.root, 'a.jsonl') };
    const payload = { hook_event_name: 'SessionStart', source: 'startup', session_id, ...place };
    return sandbox.run(process.execPath, args, { input: JSON.stringify(payload) });
  };
  await run('first');
  const caches = filesUnder(dataPath(sandbox, 'compiled'));
  expect(caches).not.toEqual([]);
  for (const file of caches) writeFileSync(file, readFileSync(file).fill(0, 100));
  expect(await run('second')).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/\w/) });
});
