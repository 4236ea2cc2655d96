import { charsPerToken } from '@tf/meter/tokens';
import { expect, test } from 'vitest';
import { scratch } from '../support.ts';
import { configure, git, logOf, record, repository, say } from './support.ts';

const HOUR = 3_600_000;
/** Two processes that are alive stand for two windows. */
const [LEFT, RIGHT] = [process.pid, process.ppid];

function sessionIn(sandbox, id, pid = LEFT) {
  async function hook(hook_event_name, fields = {}, env = {}) {
    const payload = {
      hook_event_name,
      session_id: id,
      transcript_path: logOf(sandbox, id),
      cwd: sandbox.project,
    };
    const options = {
      input: JSON.stringify({ ...payload, ...fields }),
      env: { CLAUDE_PID: `${pid}`, ...env },
    };
    const reply = JSON.parse(
      (await sandbox.tforge(['hook', 'claude-code'], options)).stdout || '{}',
    );
    return {
      held: reply.reason,
      shown: reply.systemMessage,
      told: reply.hookSpecificOutput?.additionalContext,
    };
  }
  return {
    start: (source = 'startup', env?) => hook('SessionStart', { source }, env),
    prompt: (prompt, env?) => hook('UserPromptSubmit', { prompt }, env),
    resume: (command_args = '') =>
      hook('UserPromptExpansion', { command_name: 'tforge:resume', command_args }),
    turn(ask, reply, { calls, ...recording } = {}) {
      record(sandbox, id, [{ ask, calls, reply }], recording);
      return hook('Stop', { last_assistant_message: reply });
    },
  };
}

test("two windows in one project never get each other's brief", async () => {
  const sandbox = scratch();
  const [left, right] = [sessionIn(sandbox, 'left'), sessionIn(sandbox, 'right', RIGHT)];
  await left.start();
  await right.start();
  await left.turn('Build the zebra', 'ok');
  expect((await right.resume()).held).toContain('open in another window');
  await right.turn('Build the giraffe', 'ok');

  await sessionIn(sandbox, 'left-2').start('clear');
  const cleared = sessionIn(sandbox, 'left-3');
  const { shown, told } = await cleared.start('clear');
  expect(shown).toContain('Kept the goal ("Build the zebra")');
  expect(told).not.toContain('zebra');
  expect((await cleared.resume()).told).toContain('Goal: Build the zebra');
  expect((await cleared.resume('--session right go on')).told).toContain('Goal: Build the giraffe');
});

test('resume gives the age, the commits since, and earlier checkpoints up to the limit', async () => {
  const sandbox = await repository(scratch());
  configure(sandbox, { briefs: { checkpoints: 1 } });
  const session = sessionIn(sandbox, 'one');
  for (const hours of [5, 4, 3])
    await session.turn(`Step ${hours}`, `Did ${hours}`, { at: Date.now() - hours * HOUR - 99 });
  await git(sandbox, 'commit', '--allow-empty', '-m', 'Later work');
  expect(await say(sandbox, 'resume')).toMatch(
    /3 hours ago.*Goal: Step 5.*Did 3\n2 commits since: \w+ Later work/s,
  );
  expect(await say(sandbox, 'resume', '--checkpoint', '1')).toContain('Last reply: Did 4');
  expect(await say(sandbox, 'resume', '--checkpoint', '2')).toContain('checkpoints 0 to 1');
});

test('a cold prompt is held once, and never a command, a headless one, or a small or warm one', async () => {
  const sandbox = scratch();
  const opened = (id, contextTokens, hours) => {
    record(sandbox, id, [{ ask: 'a', reply: 'b' }], { at: Date.now() - 9 * HOUR });
    record(sandbox, id, [{ ask: 'c', reply: 'd' }], {
      contextTokens,
      at: Date.now() - hours * HOUR,
    });
    return sessionIn(sandbox, id);
  };
  const cold = opened('cold', 200_000, 2);
  const passed = await Promise.all([
    opened('small', 90_000, 2).prompt('go on'),
    opened('warm', 200_000, 0).prompt('go on'),
    cold.prompt('/compact'),
    cold.prompt('go on', { CLAUDE_CODE_SESSION_KIND: 'bg' }),
    cold.prompt('go on', { CLAUDE_CODE_SESSION_ATTENDED: '0' }),
    cold.prompt('go on', { CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' }),
  ]);
  expect(passed.filter(({ held }) => held)).toEqual([]);
  expect((await cold.prompt('go on')).held).toMatch(/200k tokens \(\$1\.00.*5k tokens \(\$0\.03/s);
  expect((await cold.prompt('go on')).held).toBeUndefined();
});

test('a repeated question is answered or hinted at only when that is on, and safe', async () => {
  const sandbox = await repository(scratch());
  const [first, second] = [sessionIn(sandbox, 'first'), sessionIn(sandbox, 'second')];
  const asked = async (question, calls) => {
    await first.prompt(question);
    await first.turn(question, 'In tax.ts.', { calls });
  };
  const question = 'Where is the sales tax computed?';
  sandbox.write('tax.ts', 'one');
  await asked(question, []);
  configure(sandbox, { questions: { answer: true, hint: true } });
  expect(await second.prompt(question)).toEqual({});

  await asked(question, [{ tool: 'Bash', input: { command: 'grep -rn tax . | head' } }]);
  expect((await second.prompt(question.toLowerCase())).held).toContain('In tax.ts.');
  expect(await second.prompt(question)).toEqual({});
  expect(await second.prompt('Check where the sales tax is computed?')).toEqual({});
  sandbox.write('tax.ts', 'two');
  expect(await second.prompt(question)).toEqual({
    told: expect.stringMatching(/^On \d{4}-.*In tax\.ts/),
  });

  await asked('Which port is open?', [{ tool: 'Bash', input: { command: 'ss -l' } }]);
  expect((await second.prompt('Which port is open?')).held).toBeUndefined();
});

test('a question that is sent again goes through, even after a cold hold', async () => {
  const sandbox = await repository(scratch());
  configure(sandbox, { questions: { answer: true } });
  const session = sessionIn(sandbox, 'one');
  const question = 'Where is the sales tax computed?';
  await session.prompt(question);
  await session.turn(question, 'In tax.ts.', { contextTokens: 200_000, at: Date.now() - 2 * HOUR });
  expect((await session.prompt(question)).held).toContain('In tax.ts.');
  expect((await session.prompt(question)).held).toContain('Held once');
  expect(await session.prompt(question)).toEqual({});
});

test('gain subtracts the opening and a handoff from every request that carries them', async () => {
  const sandbox = scratch();
  await say(sandbox, 'remember', 'guardrail: Never edit the vendored zebra');
  await say(sandbox, 'handoff', 'Done: the parser', 'Failed: a lookahead', 'Next: lists');
  const session = sessionIn(sandbox, 'one');
  const { told } = await session.start();
  const added = told.slice(told.indexOf('Before redoing')).length - 1;
  for (const ask of ['a', 'b', 'c']) await session.turn(ask, 'ok');
  const { mechanisms } = JSON.parse(await say(sandbox, 'gain', '--json'));
  const memory = mechanisms.find(({ name }) => name === 'memory');
  expect(memory.tokens).toBe(-Math.round((3 * added) / charsPerToken('claude-opus-5-6')));
  expect(memory.cost).toBeLessThan(0);
});

test("a script's session does not use up the handoff that waits for the user", async () => {
  const sandbox = scratch();
  await say(sandbox, 'handoff', 'Done: the parser', 'Failed: a lookahead', 'Next: lists');
  async function isGiven(id, env?) {
    const session = sessionIn(sandbox, id);
    const { told } = await session.start('startup', env);
    await session.turn('Some work', 'ok');
    return told.includes('the parser');
  }
  expect(await isGiven('script', { CLAUDE_CODE_ENTRYPOINT: 'sdk-cli' })).toBe(true);
  expect(await isGiven('user')).toBe(true);
  expect(await isGiven('later')).toBe(false);
});
