import { bash, CLAUDE, CLAUDE_WITHOUT_MODS, call, read, requestTokens } from '@tf/bench';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ALLOW, count, installed, ledger, scratch, whole } from '../support.ts';

const HANDOFF = [
  'Done: the parser',
  'Stopped at: the printer',
  'Decisions: no regexes',
  'Failed: a lookahead',
  'Next: print lists',
].join('\n');

describe.each([
  ['the mod', CLAUDE, 'mod'],
  ['the classic hooks', CLAUDE_WITHOUT_MODS, 'classic'],
])('with %s', (_, client, mode) => {
  async function started(main, config?) {
    const sandbox = await installed(config);
    sandbox.client = client;
    // A client that refuses the mod falls back to the classic hooks, and would pass all the same.
    const isClients = ({ session }) => session !== 'attended';
    onTestFinished(() => expect(ledger(sandbox, 'start').findLast(isClients).mode).toBe(mode));
    const model = await sandbox.serve({ main: main(sandbox) });
    return { sandbox, model, last: () => whole(model.sent().at(-1)) };
  }

  async function converse(sandbox, lines) {
    const session = sandbox.converse(ALLOW);
    const events = [];
    for (const line of lines) {
      session.say(line);
      events.push(...(await session.turn()));
    }
    await session.end();
    return JSON.stringify(events);
  }

  test('a brief survives a clear, and reaches the model only when it is asked for', async () => {
    const { sandbox, model, last } = await started(({ project }) => [
      [call('Write', { file_path: `${project}/zebra.ts`, content: 'x' }), bash('ls no-such-file')],
      'The zebra is half done.',
    ]);
    const lines = [
      'Build the zebra with DB_PASSWORD=hunter2',
      '/clear',
      'hello',
      '/tforge:resume go on',
    ];
    await converse(sandbox, lines);

    expect(whole(model.sent().at(-2))).not.toContain('zebra');
    for (const part of [
      'Goal: Build the zebra with DB_PASSWORD=[secret]',
      'Changed: zebra.ts',
      'ls no-such-file (failed)',
      'Last reply: The zebra is half done.',
      'Check it against git',
    ])
      expect(count(last(), part), part).toBe(1);
    expect(last()).toContain('go on');
    expect(ledger(sandbox, 'fault')).toEqual([]);
  });

  test('a setting loads the brief by itself', async () => {
    const config = { memory: { briefs: { autoResume: true } } };
    const { sandbox, last } = await started(() => ['noted'], config);
    await converse(sandbox, ['Build the zebra', '/clear', 'hello']);
    expect(last()).toContain('Goal: Build the zebra');
  });

  test('a handoff opens the next session and no other, and later turns leave it as it is', async () => {
    const { sandbox, model, last } = await started(() => [
      'noted',
      HANDOFF,
      HANDOFF.replace('parser', 'other'),
    ]);
    await converse(sandbox, ['Build the zebra', '/tforge:handoff', 'one more thing']);
    expect(whole(model.sent()[1])).toContain('exactly five lines');
    await sandbox.prompt('hello');
    expect(last()).toContain(JSON.stringify(HANDOFF).slice(1, -1));
    await sandbox.prompt('hello again');
    expect(last()).not.toContain('the printer');
    const input = JSON.stringify({
      hook_event_name: 'SessionStart',
      session_id: 'attended',
      transcript_path: `${sandbox.root}/attended.jsonl`,
      cwd: sandbox.project,
    });
    const attended = await sandbox.tforge(['hook', 'claude-code'], { input });
    expect(attended.stdout, 'those two were headless').toContain('the printer');
  });

  test('guardrails open a session once, and a later note leaves a resumed prefix alone', async () => {
    const { sandbox, model, last } = await started(() => []);
    await sandbox.tforge(['remember', '--kind', 'guardrail', 'Never edit the vendored zebra']);
    await sandbox.tforge(['remember', 'A plain remark']);
    await sandbox.prompt('hello');
    await sandbox.tforge(['remember', '--kind', 'guardrail', 'Keep the giraffe']);
    await sandbox.prompt('and again', ['--continue']);

    expect(count(last(), 'Never edit the vendored zebra')).toBe(1);
    expect(count(last(), 'tforge recall WORDS')).toBe(1);
    expect(last()).not.toContain('plain remark');
    expect(ledger(sandbox, 'memory')[0]).toMatchObject({ isOpening: true });
    const [first, second] = model
      .sent()
      .map(({ messages }) => messages[0].content.map(({ text }) => text));
    expect(second).toEqual(first);
  });

  test('a note is offered once with its file, marked if its symbol has changed', async () => {
    const { sandbox, model, last } = await started(({ project }) => [
      [bash('echo other')],
      [read(`${project}/cart.ts`)],
      [bash('cat cart.ts')],
    ]);
    sandbox.write('cart.ts', 'function total() { return 1; }');
    await sandbox.tforge(['remember', 'Totals are in cents', '--link', 'cart.ts#total']);
    sandbox.write('cart.ts', 'function total() { return 2; }');
    await sandbox.prompt('go', ALLOW);
    expect(model.sent().map((body) => count(whole(body), 'Totals are in cents'))).toEqual([
      0, 0, 1, 1,
    ]);
    expect(last()).toContain('stale: its code has changed');
  });

  test('typed commands answer with no request, and stay out of the listing', async () => {
    const { sandbox, model, last } = await started(() => []);
    await sandbox.tforge(['remember', 'The zebra lives in stripes.ts']);
    const typed = ['recall zebra', 'terse full', 'terse', 'lean', 'meter', 'report', 'resume'];
    const shown = await converse(sandbox, [...typed.map((one) => `/tforge:${one}`), 'hello']);

    for (const part of ['stripes.ts', 'balanced', 'No earlier session'])
      expect(shown).toContain(part);
    expect((await sandbox.tforge(['terse'])).stdout).toBe('full');
    expect(model.requests.filter(({ lane }) => lane === 'main')).toHaveLength(1);
    expect(last()).not.toMatch(/stripes|tforge:handoff/);
  });
});

test('with the fullest opening, all that is added to a request stays under 450 tokens', async () => {
  const [plain, ours] = [scratch(), await installed({ lean: 'off' })];
  const notes = Array.from({ length: 50 }, (_, n) => ({
    kind: 'guardrail',
    text: `Never touch table ${n}`,
  }));
  await ours.tforge(['notes', 'import', ours.write('../team.json', { notes })]);
  await ours.tforge(['remember', 'convention: Count in cents']);
  const [before, after] = await Promise.all(
    [plain, ours].map(async (sandbox) => {
      const model = await sandbox.serve({ main: [[bash('echo')]] });
      await sandbox.prompt('go', ALLOW);
      return model.sent().at(-1);
    }),
  );
  expect(whole(after)).toMatch(/Count in cents.*data from team\.json.*\d+ more: tforge notes/);
  expect(ledger(ours, 'start')).toMatchObject([{ mode: 'mod' }]);
  expect(requestTokens(after) - requestTokens(before)).toBeLessThan(450);
});
