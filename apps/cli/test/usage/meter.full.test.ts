import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { jsonLines, replyRow, TFORGE, userRow } from '@tf/bench';
import { expect, test } from 'vitest';
import { scratch } from '../support.ts';
import { json, writeTranscript } from './support.ts';

const [FILES, REQUESTS] = [150, 200];

/** About 150 MB, which is enough for the scan to use several threads. */
function large() {
  const sandbox = scratch();
  const files = Array.from({ length: FILES }, (_, file) => {
    const rows = Array.from({ length: REQUESTS }, (_, n) => [
      userRow('x'.repeat(4500)),
      replyRow({ id: `${file}-${n}`, input: 1 }),
    ]);
    return writeTranscript(sandbox, `p/${file}.jsonl`, rows.flat());
  });
  return { sandbox, files };
}

const total = async (sandbox) => (await json(sandbox, 'meter')).totals.totalTokens;
const forget = ({ env }) => rmSync(env.TFORGE_HOME, { recursive: true, force: true });

test('a scan that is killed at any moment leaves the cache right', async () => {
  const { sandbox } = large();
  const start = performance.now();
  await total(sandbox);
  const duration = performance.now() - start;
  for (let step = 2; step <= 12; step++) {
    forget(sandbox);
    const child = spawn(process.execPath, [TFORGE, 'meter'], { env: sandbox.env, stdio: 'ignore' });
    await Promise.all([
      once(child, 'exit'),
      setTimeout((duration * step) / 12).then(() => child.kill('SIGKILL')),
    ]);
    expect(await total(sandbox)).toBe(FILES * REQUESTS);
  }
});

test('scans at once, of files that are being written, leave the cache right', async () => {
  const { sandbox, files } = large();
  let added = 0;
  for (let round = 0; round < 3; round++) {
    forget(sandbox);
    const writer = setInterval(
      () =>
        appendFileSync(
          files[added % FILES],
          jsonLines([replyRow({ id: `new-${added++}`, input: 1 })]),
        ),
      5,
    );
    const totals = await Promise.all(Array.from({ length: 6 }, () => total(sandbox))).finally(() =>
      clearInterval(writer),
    );
    expect(Math.min(...totals)).toBeGreaterThanOrEqual(FILES * REQUESTS);
    expect(await total(sandbox)).toBe(FILES * REQUESTS + added);
  }
});

test('the real Codex is counted as it counts itself', async () => {
  const sandbox = await scratch().addHost('codex');
  await sandbox.serve({ main: ['one', 'two'] });
  await sandbox.run('codex', ['exec', '--skip-git-repo-check', 'go']);
  const { stdout } = await sandbox.run('codex', [
    'exec',
    '--skip-git-repo-check',
    '--json',
    'resume',
    '--last',
    'more',
  ]);
  const { usage } = JSON.parse(stdout.trim().split('\n').at(-1));
  expect((await json(sandbox, 'meter')).totals).toMatchObject({
    requests: 2,
    totalTokens: usage.input_tokens + usage.output_tokens,
    cacheReadTokens: usage.cached_input_tokens,
  });
});

test('the real Gemini is counted as it counts itself', async () => {
  const sandbox = await scratch().addHost('gemini');
  await sandbox.serve({
    main: [[{ type: 'tool_use', name: 'list_directory', input: { dir_path: '.' } }], 'done'],
  });
  const model = 'gemini-3.8-flash';
  const { stdout } = await sandbox.run('gemini', [
    '-p',
    'go',
    '-o',
    'json',
    '-m',
    model,
    '--skip-trust',
  ]);
  const { tokens } = JSON.parse(stdout).stats.models[model];
  expect((await json(sandbox, 'meter')).totals).toMatchObject({
    requests: 2,
    totalTokens: tokens.total,
    cacheReadTokens: tokens.cached,
    unpricedRequests: 0,
  });
});
