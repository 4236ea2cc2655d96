import { CLAUDE, CLAUDE_WITHOUT_MODS, sourceText, Terminal } from '@tf/bench';
import { expect, onTestFinished, test } from 'vitest';
import { count, installed } from '../support.ts';
import { json } from './support.ts';

// These need tmux.

async function chat(sandbox, notice = '') {
  sandbox.write('CLAUDE.md', sourceText('rule', 39_000));
  const model = await sandbox.serve({ main: ['answer one', 'answer two', 'answer three'] });
  const terminal = new Terminal(sandbox);
  onTestFinished(() => terminal.close());
  await terminal.startClient();
  await terminal.waitFor(`tforge: active (${sandbox.client === CLAUDE ? 'prune' : 'compaction'}`);
  for (const answer of ['one', 'two', 'three']) {
    await terminal.type(`prompt ${answer}`);
    await terminal.waitFor(`answer ${answer}`);
    if (notice && sandbox.client === CLAUDE) await terminal.waitFor(notice);
  }
  return { model, terminal };
}

const METER = { meter: { prefixNoticeTokens: 20_000, contextBudgetTokens: 20_000 } };

test.each([
  ['the mod', undefined],
  ['classic hooks', CLAUDE_WITHOUT_MODS],
])('under %s, the user sees each notice once and the model never does', async (_, client) => {
  const sandbox = await installed(METER);
  sandbox.client = client ?? sandbox.client;
  const { model, terminal } = await chat(sandbox, 'over your budget');
  const screen = await terminal.waitFor('over your budget');
  for (const notice of ["session's first request was", 'over your budget']) {
    expect(count(screen, notice)).toBe(1);
    expect(model.requests.filter(({ raw }) => raw.includes(notice))).toEqual([]);
  }
  if (!client) expect(screen).toContain('project/CLAUDE.md');
});

test("the client draws the user's status line and ours, and its cost is the meter's", async () => {
  const sandbox = await installed();
  const settings = JSON.parse((await sandbox.run('cat', [sandbox.settings])).stdout);
  sandbox.write(sandbox.settings, {
    ...settings,
    statusLine: { type: 'command', command: 'echo MINE' },
  });
  await sandbox.tforge(['statusline', '--setup', '--yes']);
  const { model, terminal } = await chat(sandbox);
  expect(await terminal.waitFor('cache warm')).toMatch(
    /MINE\s+context [\d.]+K \(\d+%\) · cache warm/,
  );

  await terminal.type('/exit');
  await terminal.close();
  const { stdout } = await sandbox.run('grep', [
    '-rh',
    '"cost-state"',
    `${sandbox.home}/.claude/projects`,
  ]);
  expect(model.sent('side').length).toBeGreaterThan(0);
  expect((await json(sandbox, 'meter')).totals.totalCost).toBeCloseTo(
    JSON.parse(stdout.split('\n').at(-1)).totalCostUSD,
    6,
  );
});
