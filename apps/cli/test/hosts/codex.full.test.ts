import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { codeMode, textOf } from '@tf/bench';
import { expect, test, vi } from 'vitest';
import { count, filesUnder, lastResult, results, scratch } from '../support.ts';
import { DRIVERS, doctor, hosted, init, script, trustHooks } from './drivers.ts';

vi.setConfig({ testTimeout: 200_000 });
const codex = DRIVERS['Codex in code mode'];
const NOISE = 'waiting for the worker to report back';

test('init and doctor explain the trust step, and leave it to the user', async () => {
  const sandbox = await scratch().addHost('codex');
  const model = await sandbox.serve({});
  expect(await init(sandbox, 'codex')).toMatch(/skips 4 untrusted hooks.+\/hooks/);
  await codex.run(sandbox, 'go');
  expect(JSON.stringify(model.sent())).not.toContain('Working rules');
  expect(await doctor(sandbox, 'codex')).toMatchObject({
    ok: false,
    trust: expect.stringMatching(/^fail/),
  });
  await trustHooks(sandbox);
  await init(sandbox, 'codex');
  expect(await doctor(sandbox, 'codex')).toMatchObject({
    ok: true,
    trust: expect.stringMatching(/^ok/),
  });
});

test('a script that reads the output gets all of it, and a signal its exit code', async () => {
  const { sandbox, model } = await hosted(codex, [
    [
      codeMode(
        'const r = await tools.exec_command({cmd: "node build-ok.js"}); text(r.output.split("\\n").length)',
      ),
    ],
    [script('node die.js')],
    [script('node die.js', { sandbox_permissions: 'use_default', shell: '/bin/bash' })],
  ]);
  sandbox.write('die.js', 'process.kill(process.pid, "SIGTERM")');
  await codex.run(sandbox, 'go');
  const [lines, filtered, plain] = results(model.sent().at(-1));
  expect(lines).toMatch(/\b303$/);
  expect([filtered, plain].map((text) => /exit (\S+)$/.exec(text)[1])).toEqual(['143', '143']);
});

test('each poll of a long run gets what was printed before it, shortened', async () => {
  const poll = (body) => {
    const session_id = Number(/"session_id":(\d+)/.exec(results(body)[0])[1]);
    return [
      codeMode(
        `text(await tools.write_stdin(${JSON.stringify({ session_id, chars: '', yield_time_ms: 8000 })}))`,
      ),
    ];
  };
  const { sandbox, model } = await hosted(codex, [
    [codeMode('text(await tools.exec_command({cmd: "node slow.js", yield_time_ms: 5000}))')],
    poll,
    poll,
  ]);
  sandbox.write(
    'slow.js',
    `[0, 7, 17].forEach((seconds, n) => setTimeout(() => console.log('${NOISE}\\n'.repeat(200) + 'stage ' + n), seconds * 1000));`,
  );
  await codex.run(sandbox, 'go');
  const shown = results(model.sent().at(-1));
  expect(shown.map((text) => text.match(/stage \d/g))).toEqual([
    ['stage 0'],
    ['stage 1'],
    ['stage 2'],
  ]);
  expect(count(shown.join(), NOISE)).toBeLessThan(10);
  expect(shown[2]).toContain('"exit_code":0');
});

test('in a sandbox with nowhere to stash, nothing is cut', async () => {
  const { sandbox, model } = await hosted(codex, [[script('node build-bad.js')]]);
  const noTemporary = ['exclude_slash_tmp', 'exclude_tmpdir_env_var'].flatMap((key) => [
    '-c',
    `sandbox_workspace_write.${key}=true`,
  ]);
  await codex.run(sandbox, 'go', ...noTemporary);
  const shown = lastResult(model.sent().at(-1));
  expect([count(shown, NOISE), shown.endsWith('exit 3')]).toEqual([300, true]);
});

test('a cut reaches the stash from a sandbox that cannot write there', async () => {
  const { sandbox, model } = await hosted(codex, [
    [script('node build-ok.js')],
    (body) => [codex.read(/Read (.+)\]/.exec(lastResult(body))[1])],
  ]);
  sandbox.write('../temporary/keep', '');
  sandbox.env.TMPDIR = join(sandbox.root, 'temporary');
  await codex.run(sandbox, 'go', '-c', 'sandbox_workspace_write.exclude_slash_tmp=true');
  expect(results(model.sent().at(-1)).map((text) => count(text, NOISE))).toEqual([1, 300]);
  expect(filesUnder(sandbox.env.TMPDIR).filter((file) => file.includes('tf-'))).toEqual([]);
});

test('a session leaves a brief, and the next is told of recall', async () => {
  const { sandbox, model } = await hosted(codex, ['The walrus parser is fixed.', 'ok']);
  await codex.run(sandbox, 'repair the walrus parser');
  expect((await sandbox.tforge(['resume'])).stdout).toContain('repair the walrus parser');
  chmodSync(sandbox.write('../bin/tforge', ''), 0o700);
  sandbox.env.PATH += `:${join(sandbox.root, 'bin')}`;
  await codex.run(sandbox, 'carry on');
  expect(JSON.stringify(model.sent().at(-1))).toContain('tforge recall');
  expect((await sandbox.tforge(['recall', 'walrus'])).stdout).toContain('walrus parser');
});

test('beside AGENTS.md the rules come once, and the skill is listed', async () => {
  const { sandbox, model } = await hosted(codex, []);
  await init(sandbox, 'agents-md');
  await codex.run(sandbox, 'go');
  const [body] = model.sent();
  expect(count(JSON.stringify(body), 'Working rules (tforge)')).toBe(1);
  expect(JSON.stringify(body.messages)).toContain('tforge exec');
  expect(textOf(body.system)).toContain('tforge/SKILL.md');
});
