import { join } from 'node:path';
import { costOf } from '../../timing.ts';
import { type Case, type Cases, GOALS, ifSmall } from '../case.ts';
import { repeated } from '../inputs/data.ts';
import { lazy, type World } from '../world.ts';
import { CUT } from './hooks.ts';
import { RUNTIME, startLineServer, startPluginHost } from './line-client.ts';

const MODEL = 'claude-opus-5-6';
const MAX_CALLS = 300;

type Calls = Record<string, [params: (round: number) => unknown, shows?: RegExp]>;

/** The shell calls of a long conversation. */
const callsOf = ({ turns }: World) =>
  Array.from({ length: Math.min(turns, MAX_CALLS) }, (_, n) => ({
    id: `earlier-${n}`,
    input: { command: `./job ${n}` },
    text: repeated(100, (line) => `job ${n} finished part ${line} of its work\n`),
  }));

function casesOf(world: World, calls: Calls, ask: ReturnType<typeof startLineServer>['ask']) {
  return Object.entries(calls).map(
    ([name, [params, shows]]): Case => ({
      name,
      run: (round) => ask(name, params(round)),
      goal: ifSmall(world, GOALS.warmCall),
      shows,
    }),
  );
}

/** What Claude Code's mod asks of the bridge. `round-trip` times the mod inside the client. */
export const bridgeCases: Cases = (world) => {
  const { sandbox, output } = world;
  const earlier = callsOf(world);
  const messages = earlier.flatMap(({ id, input, text }) => [
    { role: 'assistant', content: [{ type: 'tool_use', id, name: 'Bash', input }] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: text }] },
  ]);
  const rows = earlier.flatMap(({ id: tool_use_id, input, text }) => [
    { role: 'assistant', text: '', toolUses: [{ tool_use_id, tool: 'Bash', input }] },
    { role: 'user', text: '', toolUses: [], toolResults: [{ tool_use_id, text, isError: false }] },
  ]);
  const opening = () => ({
    sessionId: 'now',
    transcriptPath: world.transcript(),
    cwd: sandbox.project,
    version: '2.1.358',
  });
  const program = join(RUNTIME, 'bridge.cjs');
  const bridge = lazy(async () => {
    const server = startLineServer(sandbox, [program]);
    world.endings.push(server.close);
    await server.ask('open', opening());
    return server;
  });
  const call = (n: number) => ({ id: `c${n}`, tool: 'Bash', input: { command: `./wait ${n}` } });
  const usage = { input_tokens: 3, cache_read_input_tokens: 1000 * earlier.length };
  const methods: Calls = {
    started: [() => ({ source: 'startup', isScripted: false })],
    opening: [() => ({})],
    notice: [() => ({})],
    prompted: [() => ({ text: 'Fix the totals', isAttended: true, hasAttachments: false })],
    attachment: [() => ({ type: 'todo_reminder', text: 'A reminder', commands: [], tools: [] })],
    control: [() => ({ name: 'on', argument: '' })],
    renew: [() => ({ messages })],
    locate: [() => ({ path: join(sandbox.home, 'gone.txt') })],
    saw: [(n) => ({ path: join(sandbox.project, `${n}.ts`), at: Date.now() })],
    beforeCall: [(n) => ({ call: call(n) })],
    result: [(n) => ({ call: call(n), text: output(), isError: false, canRead: true }), CUT],
    stillDeferred: [() => ({ prompt: 'Fix the totals' })],
    isCacheShort: [() => ({})],
    answered: [() => ({ at: Date.now(), model: MODEL, usage })],
    boundary: [() => ({ isBetweenTurns: true, model: MODEL })],
    prepare: [() => ({ isBetweenTurns: true, model: MODEL, messages })],
    apply: [() => ({ rows })],
    offer: [() => ({ rows, messages })],
    ignored: [() => ({})],
    ended: [() => ({ error: '' })],
    replied: [() => world.addTurn(world.transcript()) ?? { reply: 'Done.' }],
    usageNotices: [() => ({})],
    handoff: [() => ({})],
    resume: [() => ({ typed: '' })],
  };
  return [
    {
      name: 'bridge open',
      variant: 'with its start',
      goal: GOALS.hook,
      shows: /stashFolder/,
      async run() {
        const params = opening();
        const input = `${JSON.stringify({ id: 1, method: 'open', params })}\n`;
        return costOf(sandbox, [process.execPath, program], { input });
      },
    },
    ...casesOf(world, methods, async (method, params) => (await bridge()).ask(method, params)).map(
      (one) => ({ ...one, name: `bridge ${one.name}` }),
    ),
  ];
};

/** The hooks that run inside OpenCode and OpenClaw. */
export const pluginCases: Cases = (world) => {
  const { sandbox, output } = world;
  const host = lazy(() => {
    const server = startPluginHost(sandbox);
    world.endings.push(server.close);
    return server;
  });
  const sessionID = 'ses_now';
  const args = (n: number) => ({ command: `./wait ${n}` });
  const called = (n: number) => ({ tool: 'bash', sessionID, callID: `c${n}`, args: args(n) });
  const messages = callsOf(world).map(({ id, input, text }, n) => ({
    info: {
      id,
      sessionID,
      role: 'assistant',
      modelID: MODEL,
      time: { created: Date.now() },
      tokens: { input: 3, output: 90, cache: { read: 1000 * n, write: 1000 } },
    },
    parts: [
      {
        type: 'tool',
        tool: 'bash',
        callID: id,
        state: { status: 'completed', input, output: text },
      },
    ],
  }));
  const context = { sessionId: 'now', workspaceDir: sandbox.project };
  const started = (n: number) => ({ toolName: 'exec', toolCallId: `c${n}`, params: args(n) });
  const result = () => ({ content: [{ type: 'text', text: output() }], details: { exitCode: 0 } });
  const hooks: Calls = {
    'hook opencode config': [() => [{}], /tforge/],
    'hook opencode experimental.chat.system.transform': [
      () => [{ sessionID }, { system: [] }],
      /\["\w/,
    ],
    'hook opencode experimental.chat.messages.transform': [() => [{}, { messages }]],
    'hook opencode tool.execute.before': [(n) => [called(n), { args: args(n) }]],
    'hook opencode tool.execute.after': [
      (n) => [called(n), { output: output(), metadata: { exit: 0 } }],
      CUT,
    ],
    'hook opencode event': [() => [{ event: { type: 'session.idle', properties: { sessionID } } }]],
    'hook openclaw before_prompt_build': [() => [{}, context], /appendSystemContext/],
    'hook openclaw before_tool_call': [(n) => [started(n), context]],
    'hook openclaw result': [
      (n) => [{ ...started(n), args: args(n), result: result() }, context],
      CUT,
    ],
  };
  return casesOf(world, hooks, (name, params) => host().ask(name, params));
};
