import { join } from 'node:path';
import { readFixtures } from '@tf/compactors/conformance';
import { jsonLines } from '../../../harness/transcript.ts';
import { FIXTURES, filled } from '../../compactors/speed.ts';
import { costOf, jsonOf, tforge } from '../../timing.ts';
import { MB } from '../../usage/history.ts';
import { type Case, type Cases, GOALS, ifSmall } from '../case.ts';
import { repeated } from '../inputs/data.ts';
import { standIns } from '../inputs/stand-in.ts';
import { lazy, type World } from '../world.ts';

export const CUT = /\[tforge: /;
const IDLE_GOAL = 1.5;

type Fields = (round: number) => object;
type Hook = [event: string, fields: Fields, more?: Partial<Case>];

const none: Fields = () => ({});

/** A failing run of a real test runner, repeated up to the world's size. */
export const testRunOf = ({ outputBytes }: World) =>
  lazy(() => {
    const fixture = readFixtures(FIXTURES).find(({ name }) => /^vitest\/fail(\.txt)?$/.test(name));
    return filled(fixture?.run.output ?? '', outputBytes);
  });

/** Longer JSON is passed on as it is. */
const jsonOutputOf = ({ outputBytes }: World): string =>
  JSON.stringify(
    Array.from({ length: Math.min(outputBytes, MB) / 100 }, (_, id) => ({
      id,
      state: 'open',
      title: `Item ${id}`,
    })),
    null,
    4,
  );

const casesOf = (world: World, host: string, common: Fields, hooks: Hook[]): Case[] =>
  hooks.map(([event, fields, more]) => ({
    name: `hook ${host} ${event}`,
    goal: ifSmall(world, GOALS.hook),
    async run(round) {
      await world.sample(0);
      const payload = { hook_event_name: event, ...common(round), ...fields(round) };
      const launch = { input: JSON.stringify(payload) };
      return tforge(world.sandbox, ['hook', host], launch);
    },
    ...more,
  }));

function claudeCode(world: World): Case[] {
  const { sandbox, transcript } = world;
  const testRun = testRunOf(world);
  const shell = (command: string, stdout?: string) => ({
    tool_name: 'Bash',
    tool_input: { command },
    tool_response: stdout && { stdout, stderr: '', interrupted: false },
  });
  const read = (n: number) => {
    const content = repeated(
      world.outputBytes / 400,
      (at) => `const value${at} = compute(${n});\n`,
    );
    return {
      tool_name: 'Read',
      tool_input: { file_path: sandbox.write(`data/long${n}.ts`, content) },
      tool_response: { type: 'text', file: { content, startLine: 1 } },
    };
  };
  const edit = { file_path: join(sandbox.project, 'a.ts'), old_string: 'a', new_string: 'b' };
  const idle = { variant: 'nothing to do', goal: IDLE_GOAL };
  const stop = (session_id: string) => world.addTurn(transcript()) ?? { session_id };
  const common = (n: number) => ({
    session_id: 'now',
    transcript_path: transcript(),
    cwd: sandbox.project,
    tool_use_id: `c${n}`,
  });
  return casesOf(world, 'claude-code', common, [
    ['SessionStart', () => ({ source: 'startup' }), { shows: /additionalContext/ }],
    ['SubagentStart', () => ({ agent_id: 'a' }), { shows: /additionalContext/ }],
    ['UserPromptSubmit', () => ({ prompt: 'Fix the totals' })],
    ['UserPromptExpansion', () => ({ command_name: 'tforge:on' }), { shows: /block/ }],
    ['PreToolUse', () => shell('git status'), idle],
    ['PreToolUse', () => ({ tool_name: 'Edit', tool_input: edit }), { variant: 'an edit' }],
    ['PostToolUse', () => shell('./job', 'ok'), idle],
    ['PostToolUse', (n) => shell(`./job ${n}`, world.output()), { variant: 'a log', shows: CUT }],
    ['PostToolUse', (n) => shell(`npm test ${n}`, testRun()), { variant: 'tests', shows: CUT }],
    ['PostToolUse', read, { variant: 'a read' }],
    ['Stop', () => stop('now'), { goal: GOALS.hook }],
    ['Stop', (n) => stop(`new-${n}`), { variant: 'never seen', goal: GOALS.hook }],
  ]);
}

function codex(world: World): Case[] {
  const { sandbox } = world;
  const turn = { approval_policy: 'never', sandbox_policy: { type: 'danger-full-access' } };
  const rollout = (cmd = 'true') => {
    const call = { type: 'function_call', call_id: 'c', name: 'exec_command' };
    const rows = [
      { type: 'session_meta', payload: { id: 'now', cwd: sandbox.project } },
      { type: 'turn_context', payload: turn },
      { type: 'response_item', payload: { ...call, arguments: JSON.stringify({ cmd }) } },
    ];
    return { transcript_path: sandbox.write('../rollout.jsonl', jsonLines(rows)) };
  };
  const common = () => ({ session_id: 'now', cwd: sandbox.project, ...rollout() });
  const before = (command: string): Hook => [
    'PreToolUse',
    () => ({ ...rollout(command), tool_name: 'Bash', tool_input: { command } }),
    { shows: /updatedInput/ },
  ];
  const env = lazy(() => {
    const log = sandbox.write('../job.txt', world.output());
    return standIns(sandbox, 'build', { make: `cat '${log}'` });
  });
  const filter = (variant: string, command: (round: number) => string, more: Partial<Case>) => ({
    name: 'hook codex filter',
    variant,
    async run(round: number) {
      const [hook] = casesOf(world, 'codex', common, [before(command(round))]);
      type Reply = { hookSpecificOutput: { updatedInput: { command: string } } };
      const reply = hook && jsonOf<Reply>(await hook.run(round)).hookSpecificOutput;
      return costOf(sandbox, ['bash', '--norc', '-c', reply?.updatedInput.command ?? ''], {
        env: env(),
      });
    },
    ...more,
  });
  return [
    ...casesOf(world, 'codex', common, [
      ['SessionStart', () => ({ source: 'startup' }), { shows: /additionalContext/ }],
      ['SubagentStart', () => ({ agent_id: 'a' }), { shows: /additionalContext/ }],
      before('echo ok'),
      ['Stop', () => ({ last_assistant_message: 'Done.' })],
    ]),
    filter('nothing to do', () => 'echo ok', { goal: IDLE_GOAL, shows: /^ok$/ }),
    filter('a log', (n) => `make round${n}`, {
      goal: ifSmall(world, GOALS.hook),
      shows: CUT,
    }),
  ];
}

function gemini(world: World): Case[] {
  const { sandbox } = world;
  const chat = join(sandbox.home, '.gemini/tmp/shop/chats/session-now.jsonl');
  const common = (n: number) => ({
    session_id: `now-${n}`,
    cwd: sandbox.project,
    transcript_path: sandbox.write(chat, jsonLines([{ sessionId: 'now', projectHash: 'shop' }])),
    tool_name: 'run_shell_command',
    tool_input: { command: './job' },
  });
  const result = () => ({
    tool_response: { llmContent: `Output: ${world.output()}\nProcess Group PGID: 1` },
  });
  return casesOf(world, 'gemini', common, [
    ['BeforeAgent', none, { shows: /additionalContext/ }],
    ['BeforeTool', none],
    ['AfterTool', result, { shows: /tailToolCallRequest/ }],
    ['AfterAgent', () => ({ prompt_response: 'Done.' })],
  ]);
}

function cursor(world: World): Case[] {
  const common = (n: number) => ({
    conversation_id: `now-${n}`,
    workspace_roots: [world.sandbox.project],
  });
  const result = () => ({
    tool_name: 'MCP:list',
    tool_output: JSON.stringify({ content: [{ type: 'text', text: jsonOutputOf(world) }] }),
  });
  return casesOf(world, 'cursor', common, [
    ['sessionStart', none, { shows: /additional_context/ }],
    ['preToolUse', () => ({ tool_name: 'Shell', tool_input: { command: 'git status' } })],
    ['postToolUse', result, { shows: /updated_mcp_tool_output/ }],
  ]);
}

/** The hooks for which a host starts a process. */
export const hookCases: Cases = (world) =>
  [claudeCode, codex, gemini, cursor].flatMap((host) => host(world));
