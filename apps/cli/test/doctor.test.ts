import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CLAUDE_WITHOUT_MODS, read } from '@tf/bench';
import { expect, test } from 'vitest';
import { installed, isPruned, scratch, whole } from './support.ts';

const statuses = async (sandbox, options?) => {
  const { checks } = JSON.parse((await sandbox.tforge(['doctor', '--json'], options)).stdout);
  return Object.fromEntries(checks.map(({ name, status }) => [name, status]));
};

test('before init it fails and names the fix', async () => {
  expect(await scratch().tforge(['doctor'])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('tforge init'),
  });
});

test('it says which features are live on each client, and why any is not', async () => {
  const sandbox = await installed({ rules: false });
  expect(await statuses(sandbox)).toMatchObject({
    prune: 'ok',
    lean: 'ok',
    compaction: 'ok',
    rules: 'off',
  });

  symlinkSync(CLAUDE_WITHOUT_MODS, join(sandbox.root, 'claude'));
  const old = { env: { PATH: `${sandbox.root}:${dirname(process.execPath)}` } };
  expect(await statuses(sandbox, old)).toMatchObject({
    prune: 'off',
    lean: 'off',
    compaction: 'ok',
  });
  expect((await sandbox.tforge(['doctor'], old)).stdout).toMatch(
    /prune +needs mods: the mod runs from 2\.1\.336/,
  );
});

test.each([
  ['a known tool', 'PreToolUse', 'rtk hook claude', true],
  ['a script that replaces output', 'PostToolUse', 'node "$CLAUDE_PROJECT_DIR/trim it.js"', true],
  ['a harmless hook', 'PostToolUse', 'node log.js', false],
])(
  'with %s it offers to leave shell output alone, or does not',
  async (_, event, command, isRival) => {
    const sandbox = await installed();
    sandbox.write('trim it.js', 'reply({ updatedToolOutput })');
    sandbox.write('log.js', 'console.log(1)');
    sandbox.write('.claude/settings.json', {
      hooks: { [event]: [{ matcher: 'Bash', hooks: [{ type: 'command', command }] }] },
    });

    expect((await statuses(sandbox))['other tools']).toBe(isRival ? 'warn' : undefined);
    await sandbox.tforge(['doctor', '--fix']);
    expect((await sandbox.tforge(['config', 'get', 'compaction.enabled'])).stdout).toBe(
      String(!isRival),
    );
  },
);

test.each([
  ['accepts', false, /ok +live prune +the API accepted/],
  ['refuses', true, /fail +live prune +the API refused/],
])('--live reports an API that %s a pruned conversation', async (_, refuses, line) => {
  const sandbox = await installed();
  const follow = (body) => [
    read([...whole(body).matchAll(/(?:Next file:|"Read) (.+?\.txt)/g)].at(-1)[1]),
  ];
  const model = await sandbox.serve({
    main: Array(12).fill(follow),
    reject: (body) => (refuses && isPruned(body) ? 'edited' : undefined),
  });
  const { stdout, exitCode } = await sandbox.tforge(['doctor', '--live']);

  expect(stdout).toMatch(line);
  expect(exitCode).toBe(Number(refuses));
  expect(model.requests.some(({ body }) => isPruned(body))).toBe(true);
});
