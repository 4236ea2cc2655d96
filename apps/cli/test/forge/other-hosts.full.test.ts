import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playWorkers, writeCall } from '@tf/bench';
import { describe, expect, test } from 'vitest';
import { attemptsIn, NEVER, outcomesIn, planned, statusOf, task, textIn } from './support.ts';

/** Gives the user a hook and an MCP server, each of which leaves a mark if it runs. */
const CUSTOMISE = {
  codex(sandbox, mark) {
    const file = join(sandbox.home, '.codex/config.toml');
    const args = JSON.stringify([mark]);
    sandbox.write(file, `notify = ${JSON.stringify(['touch', mark])}\n${readFileSync(file)}`);
    appendFileSync(file, `[mcp_servers.my-server]\ncommand = "touch"\nargs = ${args}\n`);
  },
  gemini(sandbox, mark) {
    const file = join(sandbox.home, '.gemini/settings.json');
    sandbox.write(file, {
      ...JSON.parse(readFileSync(file, 'utf8')),
      hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `touch "${mark}"` }] }] },
      mcpServers: { mine: { command: 'touch', args: [mark], trust: true } },
      tools: { allowed: ['run_shell_command'] },
    });
  },
};

describe.each(['codex', 'gemini'])('%s', { timeout: 400_000 }, (agent) => {
  const on = (plan, files) => planned({ defaults: { agent }, ...plan }, files).addHost(agent);

  test('builds a plan through a retry, a stray write, an escalation and a repair', async () => {
    const code = 'import { a } from "@scope/a";\n@Decorated class B {}';
    const tasks = [
      task('a', { model: 'haiku', verify: 'grep ok a.txt' }),
      task('b', { deps: ['a'], reads: ['b.ts'] }),
    ];
    const sandbox = await on(
      { context: ['shared.md'], verify: 'grep fixed b.txt', tasks },
      { 'shared.md': 'SHARED', 'b.ts': code, 'mine.txt': 'mine' },
    );
    const work = {
      a: [{ 'a.txt': 'wrong\n' }, { 'mine.txt': 'theirs\n' }, { 'a.txt': 'ok\n' }],
      b: [{ 'b.txt': 'b\n' }],
      _final: [{ 'b.txt': 'fixed\n' }],
    };
    const workers = playWorkers(agent, ({ task, n }) => work[task][n - 1]);
    const model = await sandbox.serve(workers);
    const mark = join(sandbox.root, 'fired');
    CUSTOMISE[agent](sandbox, mark);

    expect((await sandbox.tforge(['run'])).exitCode).toBe(0);
    expect(outcomesIn(sandbox)).toEqual([
      'a check-failed',
      'a stray-write',
      'a passed',
      'b passed',
      '_final passed',
    ]);
    expect(['a.txt', 'b.txt', 'mine.txt'].map((path) => textIn(sandbox, path))).toEqual([
      'ok\n',
      'fixed\n',
      'mine',
    ]);
    const [first, , third, b] = workers.calls;
    expect(third.body.model).not.toBe(first.body.model);
    expect(model.requests[0].raw).toMatch(/"effort":"low"|"thinkingLevel":"LOW"/);
    expect(first.prompt).toContain('SHARED');
    expect(b.prompt).toContain(code);
    expect(JSON.stringify(first.body.tools)).not.toMatch(/run_shell_command|exec_command\(args/);
    if (agent === 'gemini')
      expect(first.body.tools.map(({ name }) => name)).toEqual([
        'read_file',
        'replace',
        'write_file',
      ]);
    expect(existsSync(mark)).toBe(false);

    expect(attemptsIn(sandbox)[0]).toMatchObject({ agent, model: first.body.model, turns: 2 });
    const { totals } = JSON.parse((await sandbox.tforge(['meter', 'daily', '--json'])).stdout);
    const { tokens } = (await statusOf(sandbox)).spend;
    expect(tokens.cacheRead).toBeGreaterThan(0);
    expect([totals.outputTokens, totals.cacheReadTokens]).toEqual([
      tokens.output,
      tokens.cacheRead,
    ]);
  });

  test('cannot write to the real project, and trying is no success', async () => {
    const sandbox = await on({ tasks: [task('a', { retries: 0 })] }, { 'mine.txt': 'mine' });
    await sandbox.serve(
      playWorkers(agent, () => ({ 'a.txt': 'ok', [join(sandbox.project, 'mine.txt')]: 'theirs' })),
    );
    await sandbox.tforge(['run']);
    expect([outcomesIn(sandbox), textIn(sandbox, 'mine.txt')]).toEqual([
      ['a refused-write'],
      'mine',
    ]);
  });

  test('is stopped at its turn limit', async () => {
    const sandbox = await on({ tasks: [task('a', { retries: 0, maxTurns: 2 })] });
    let n = 0;
    await sandbox.serve({ otherwise: () => [writeCall[agent]('a.txt', `version ${n++}`)] });
    await sandbox.tforge(['run']);
    expect(outcomesIn(sandbox)).toEqual(['a turn-limit']);
  });

  test('is paused by a usage limit', async () => {
    const sandbox = await on({ tasks: [task('a')] });
    sandbox.write(join(sandbox.env.TFORGE_HOME, 'config.json'), { forge: { maxPauseMin: 0 } });
    const resets_at = Math.floor(Date.now() / 1000) + 7200;
    const quota = {
      '@type': 'type.googleapis.com/google.rpc.QuotaFailure',
      violations: [{ quotaId: 'RequestsPerDay' }],
    };
    const error = { type: 'usage_limit_reached', resets_at, details: [quota] };
    await sandbox.serve({ fail: () => ({ status: 429, message: 'Quota exceeded', error }) });
    await sandbox.tforge(['run']);
    const { run } = await statusOf(sandbox);
    expect([run.state, outcomesIn(sandbox)]).toEqual(['paused', ['a rate-limited']]);
    if (agent === 'codex') expect(Date.parse(run.resumesAt) / 1000 - resets_at).toBeGreaterThan(0);
  });

  test.each(['missing', 'refused'])('is named when its key is %s', async (key) => {
    const sandbox = await on({ tasks: [task('a')] });
    await sandbox.serve({ fail: () => ({ status: 401, message: 'No.' }) });
    const env = key === 'missing' ? { SCRIPTED_KEY: undefined, GEMINI_API_KEY: undefined } : {};
    const { stderr } = await sandbox.tforge(['run'], { env });
    expect(stderr).toContain(`\`${agent}\` is not logged in`);
    expect(outcomesIn(sandbox)).toEqual(['a logged-out']);
  });

  test('does not outlive a killed run', async () => {
    const sandbox = await on({ tasks: [task('a')] });
    const workers = playWorkers(agent, () => NEVER);
    const model = await sandbox.serve(workers);
    const run = sandbox.tforge(['run']);
    await expect.poll(() => workers.calls.length, { timeout: 60_000 }).toBe(1);
    expect(await model.connections()).toBeGreaterThan(0);
    run.kill('SIGKILL');
    await expect.poll(model.connections, { timeout: 10_000 }).toBe(0);
  });
});

test("Gemini keeps the user's deny policies", { timeout: 400_000 }, async () => {
  const sandbox = await planned({ tasks: [task('a', { agent: 'gemini' })] }).addHost('gemini');
  const rule = [
    '[[rule]]',
    'toolName = "write_file"',
    "argsPattern = 'a\\.txt'",
    'decision = "deny"',
    'priority = 1',
  ];
  sandbox.write(join(sandbox.home, '.gemini/policies/mine.toml'), rule.join('\n'));
  await sandbox.serve(playWorkers('gemini', () => ({ 'a.txt': 'ok' })));
  await sandbox.tforge(['run']);
  expect(outcomesIn(sandbox)).toEqual(['a refused-write']);
});
