import { existsSync, readFileSync } from 'node:fs';
import { jsonLines, replyRow } from '@tf/bench';
import { expect, test } from 'vitest';
import { scratch } from '../support.ts';
import { json, writeData, writeTranscript } from './support.ts';

const inSeconds = (seconds) => Math.floor(Date.now() / 1000) + seconds;

const payload = (more = {}) =>
  JSON.stringify({
    model: { id: 'claude-opus-5-6' },
    cost: { total_cost_usd: 1.234 },
    context_window: {
      context_window_size: 1e6,
      current_usage: { input_tokens: 10, cache_read_input_tokens: 120_000, output_tokens: 900 },
    },
    prompt_cache: { warm: true, expires_at: inSeconds(240) },
    ...more,
  });

const line = async (sandbox, input) =>
  (await sandbox.tforge(['statusline'], { input, env: { NO_COLOR: '1' } })).stdout;

test('without limits from the host the window is an estimate, and with them it is exact', async () => {
  const sandbox = scratch();
  const cut = {
    at: Date.now(),
    session: 's',
    type: 'compact',
    mechanism: 'compaction',
    charsBefore: 25_000,
    charsAfter: 1000,
  };
  writeData(
    sandbox,
    `ledger/${new Date().toISOString().slice(0, 10)}.jsonl`,
    jsonLines([{ ...cut, at: cut.at - 2 * 86_400_000 }, cut]),
  );
  writeTranscript(sandbox, 'p/session.jsonl', [replyRow({ id: 'a', at: Date.now(), input: 5 })]);
  expect(await line(sandbox, payload())).toMatch(
    /^context 120K \(12%\) · cache warm 4m · \$1.23 · saved 10K today · 5h resets in ~\dh\d\dm \(estimate\)$/,
  );
  expect((await json(sandbox, 'meter', 'blocks', '--active')).blocks).toMatchObject([
    { isEstimate: true },
  ]);

  const resets_at = inSeconds(7200);
  const limited = (used_percentage) =>
    payload({
      rate_limits: {
        five_hour: { used_percentage, resets_at },
        seven_day: { used_percentage: 41.2, resets_at: inSeconds(190_000) },
      },
    });
  const lines = await Promise.all(
    Array.from({ length: 8 }, (_, index) => line(sandbox, limited(20 + index))),
  );
  for (const text of lines) expect(text).toMatch(/ · 5h 2\d% \(2h00m\) · week 41% \(2d4h\)$/);
  expect(await json(sandbox, 'meter', 'blocks', '--active')).toMatchObject({
    blocks: [
      { isEstimate: false, usedPercent: 27, endTime: new Date(resets_at * 1000).toISOString() },
    ],
    limits: [{ minutes: 300 }, { minutes: 10_080, usedPercent: 41.2 }],
  });
});

test('a cold cache shows, and no input or unwritable folder makes it fail', async () => {
  const sandbox = scratch();
  sandbox.env.TFORGE_HOME = sandbox.write('a file', '');
  expect(await line(sandbox, payload({ prompt_cache: { warm: false } }))).toBe(
    'context 120K (12%) · cache cold · $1.23',
  );
  for (const input of ['', '{', 'null', '{"cost":7,"context_window":{"current_usage":"x"}}'])
    expect(await sandbox.tforge(['statusline'], { input })).toMatchObject({
      exitCode: 0,
      stderr: '',
    });
});

test("--setup keeps the user's line, however often it is run, and --remove restores every byte", async () => {
  const sandbox = scratch();
  const command = `printf '%s "mine"\\n' "$(grep -o 'opus[^"]*')"`;
  const original = `{\r\n\t"statusLine": ${JSON.stringify({ type: 'command', command, padding: 2 })}\r\n}`;
  sandbox.write(sandbox.settings, original);
  await sandbox.tforge(['statusline', '--setup', '--yes']);
  await sandbox.tforge(['statusline', '--setup', '--yes']);
  const { statusLine } = JSON.parse(readFileSync(sandbox.settings, 'utf8'));
  expect(statusLine.padding).toBe(2);
  const { stdout } = await sandbox.run('sh', ['-c', statusLine.command], { input: payload() });
  expect(stdout.split('\n')).toEqual(['opus-5-6 "mine"', expect.stringContaining('context 120K')]);
  await sandbox.tforge(['statusline', '--remove', '--yes']);
  expect(readFileSync(sandbox.settings, 'utf8')).toBe(original);
});

test('uninstall takes the status line out too, whichever was installed first', async () => {
  for (const order of [['init'], ['statusline', '--setup']].map((first, _, both) => [
    first,
    both.find((other) => other !== first),
  ])) {
    const sandbox = scratch();
    for (const args of order) await sandbox.tforge([...args, '--yes']);
    expect(readFileSync(sandbox.settings, 'utf8')).toContain('statusline.cjs');
    await sandbox.tforge(['uninstall', '--yes']);
    expect(existsSync(sandbox.settings)).toBe(false);
  }
});

test.each([
  ['chose another line', { command: 'mine' }, { statusLine: { type: 'command', command: 'mine' } }],
  ["padded tforge's", { padding: 1 }, {}],
])('--remove leaves valid settings to a user who has since %s', async (_, edit, expected) => {
  const sandbox = scratch();
  const settings = () => JSON.parse(readFileSync(sandbox.settings, 'utf8'));
  sandbox.write(sandbox.settings, '{}');
  await sandbox.tforge(['statusline', '--setup', '--yes']);
  const statusLine = { ...settings().statusLine, ...edit };
  sandbox.write(sandbox.settings, JSON.stringify({ statusLine }));
  await sandbox.tforge(['statusline', '--remove', '--yes']);
  expect(settings()).toEqual(expected);
});
