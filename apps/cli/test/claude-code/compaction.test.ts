import { existsSync, readFileSync } from 'node:fs';
import { bash, blocksIn, CLAUDE, CLAUDE_WITHOUT_MODS, call, noisyScript, read } from '@tf/bench';
import { describe, expect, test } from 'vitest';
import {
  ALLOW,
  count,
  installed,
  lastResult,
  ledger,
  notedPaths,
  results,
  whole,
} from '../support.ts';

const NOISE = 'waiting for the worker';

async function run(client, turns, { args = ALLOW, settings = undefined, subagents = {} } = {}) {
  const sandbox = await installed();
  sandbox.client = client;
  sandbox.write('pass.js', noisyScript(200));
  sandbox.write('long.js', noisyScript(2000));
  sandbox.write('fail.js', noisyScript(200, 2));
  sandbox.write('long-fail.js', noisyScript(2000, 2));
  if (settings) sandbox.write('.claude/settings.json', settings);
  const model = await sandbox.serve({ main: turns, subagents });
  const outcome = await sandbox.prompt(
    'go',
    client === CLAUDE ? args : [...args, '--permission-mode', 'default'],
  );
  return { sandbox, model, outcome, last: model.sent().at(-1) };
}

describe.each([
  ['with mods', CLAUDE, 'mod'],
  ['without mods', CLAUDE_WITHOUT_MODS, 'classic'],
])('%s', (_, client, mode) => {
  test('noisy output is shortened once, and fetched back with no prompt', async () => {
    const { sandbox, outcome, last } = await run(client, [
      [bash('node pass.js')],
      (body) => [read(notedPaths(body)[0])],
    ]);
    const [shortened, fetched] = results(last);

    expect(shortened).toMatch(
      /^build started\n.*\n\[tforge: 199 lines cut, 3-201.*\nbuild finished\n\[tforge: shortened from 202 lines/,
    );
    expect(count(fetched, NOISE)).toBe(200);
    expect(outcome.permission_denials).toEqual([]);
    expect(ledger(sandbox, 'compact')).toHaveLength(1);
    expect(ledger(sandbox, 'start')).toMatchObject([{ mode }]);
  });

  test('an output too long for the host shows its ending in place of a preview', async () => {
    const { last } = await run(client, [[bash('node long.js')]]);
    expect(lastResult(last)).toContain('build finished');
    expect(lastResult(last)).not.toContain('persisted-output');
    expect(count(readFileSync(notedPaths(last)[0], 'utf8'), NOISE)).toBe(2000);
  });

  test('repeating a shortened command gets the plain result, unless something changed', async () => {
    const again = [bash('node pass.js')];
    const { last } = await run(client, [again, again, again, [bash('touch changed')], again]);
    expect(results(last).map((text) => count(text, NOISE))).toEqual([1, 200, 1, 0, 1]);
  });

  test('pipes and redirects get the real output, and the command runs as typed', async () => {
    const command = 'node pass.js > out.txt; node pass.js | wc -l';
    const { sandbox, last } = await run(client, [[bash(command)]]);
    expect(count(readFileSync(`${sandbox.project}/out.txt`, 'utf8'), NOISE)).toBe(200);
    expect(lastResult(last)).toMatch(/^\s*202\b/);
    expect(blocksIn(last, 'tool_use')[0].input.command).toBe(command);
  });

  test('deny rules still deny, and what needed approval still does', async () => {
    const settings = { permissions: { deny: ['Bash(rm:*)'], allow: ['Bash(rm:*)'] } };
    const turns = [
      [bash('rm pass.js')],
      [bash('node pass.js')],
      [call('Write', { file_path: 'new.txt', content: 'x' })],
    ];
    const { sandbox, outcome, last } = await run(client, turns, { args: [], settings });
    expect(outcome.permission_denials).toHaveLength(3);
    expect(existsSync(`${sandbox.project}/pass.js`)).toBe(true);
    expect(whole(last)).not.toContain('[tforge:');
  });

  test('nothing is cut when a rule keeps the agent out of the stash', async () => {
    const settings = { permissions: { deny: ['Read(~/.claude/**)'] } };
    const { last } = await run(client, [[bash('node pass.js')]], { settings });
    expect(count(lastResult(last), NOISE)).toBe(200);
  });

  test('the rules are there once, in a subagent and after a resume too', async () => {
    const task = {
      description: 'a',
      prompt: 'SUBAGENT:a',
      subagent_type: 'general-purpose',
      run_in_background: false,
    };
    const { sandbox, model } = await run(client, [[call('Agent', task)]], {
      subagents: { a: [[bash('node pass.js')]] },
    });
    await sandbox.run(client, ['-p', 'again', '--continue']);
    const bodies = [...model.sent(), ...model.sent('a')];
    expect(bodies.map((body) => count(JSON.stringify(body), 'Working rules'))).toEqual([
      1, 1, 1, 1, 1,
    ]);
    expect(count(lastResult(model.sent('a').at(-1)), NOISE)).toBe(1);
  });

  test("tforge is on the agent's PATH", async () => {
    const { last } = await run(client, [[bash('tforge terse')]]);
    expect(lastResult(last)).toMatch(/^lite\b/);
  });

  test('shortened text is not written back into a file', async () => {
    const write = (body) => [call('Write', { file_path: 'log.txt', content: lastResult(body) })];
    const { sandbox, last } = await run(client, [[bash('node pass.js')], write]);
    expect(lastResult(last)).toContain('holds a tforge note');
    expect(existsSync(`${sandbox.project}/log.txt`)).toBe(false);
  });
});

test.each(['fail.js', 'long-fail.js'])(
  'a failing %s stays a failure and keeps its true ending',
  async (script) => {
    const { last } = await run(CLAUDE, [[bash(`node ${script}`)]]);
    expect(blocksIn(last, 'tool_result')[0].is_error).toBe(true);
    expect(lastResult(last)).toMatch(
      /^Exit code 2\nbuild started\n[\s\S]*error: the build broke at src\/app\.ts:12\n\[tforge: /,
    );
    expect(lastResult(last).length).toBeLessThan(900);
  },
);

test('without mods, /tforge:off works and reaches no model', async () => {
  const sandbox = await installed();
  sandbox.write('pass.js', noisyScript(200));
  const model = await sandbox.serve({ main: [[bash('node pass.js')]] });
  const id = '11111111-1111-4111-8111-111111111111';
  await sandbox.run(CLAUDE_WITHOUT_MODS, ['-p', '/tforge:off', '--session-id', id]);
  expect(model.requests).toEqual([]);
  await sandbox.run(CLAUDE_WITHOUT_MODS, ['-p', 'go', '--resume', id, ...ALLOW]);
  expect(count(lastResult(model.sent().at(-1)), NOISE)).toBe(200);
});

test('what the agent cuts with tforge exec is fetched back with no prompt', async () => {
  const turns = [[bash('tforge exec -- node pass.js')], (body) => [read(notedPaths(body)[0])]];
  const { outcome, last } = await run(CLAUDE, turns, {
    args: ['--allowedTools', 'Bash(tforge exec:*)'],
  });
  expect([outcome.permission_denials, count(lastResult(last), NOISE)]).toEqual([[], 200]);
});

test('a session that keeps no transcript is not cut, so it leaves no text on disk', async () => {
  const { last } = await run(CLAUDE, [[bash('node pass.js')]], {
    args: [...ALLOW, '--no-session-persistence'],
  });
  expect(count(lastResult(last), NOISE)).toBe(200);
});
