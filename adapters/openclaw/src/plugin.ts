import { failOpen, openSession, refusalOf, shortened, standingOpening } from '@tf/host';
import { valueAt } from '@tf/store';
import { type Action, actions, type ToolCall } from '@tf/transcripts';

type Input = Record<string, unknown>;

interface Context {
  sessionId?: string;
  sessionKey?: string;
  workspaceDir?: string;
}

interface Result {
  content: { type: string; text?: string }[];
  details?: { status?: string; exitCode?: number | null };
}

interface Finished {
  toolCallId: string;
  toolName: string;
  args: Input;
  cwd?: string;
  result: Result;
}

interface Starting {
  toolName: string;
  toolCallId?: string;
  params: Input;
}

/** The part of OpenClaw's plugin API that tforge uses. */
export interface PluginApi {
  config?: unknown;
  on(name: 'before_prompt_build', handler: (event: unknown, context: Context) => unknown): void;
  on(name: 'before_tool_call', handler: (event: Starting, context: Context) => unknown): void;
  registerAgentToolResultMiddleware(
    handler: (event: Finished, context: Context) => unknown,
    options: { runtimes: string[] },
  ): void;
}

// The host moves a command that goes on to the background, so none can hang a turn.
const ACTIONS = new Map<string, (input: Input) => Action>([
  ['exec', ({ command }) => actions.shell(command, true)],
  ['read', ({ path }) => actions.read(path, {})],
  ['write', ({ path, content }) => actions.edit(path, '', content)],
  ['apply_patch', ({ input }) => actions.patch(actions.text(input))],
]);

const callOf = (id: string, tool: string, input: Input): ToolCall => ({
  id,
  tool,
  input,
  action: ACTIONS.get(tool)?.(input) ?? { kind: 'record' },
});

/** Whether every agent may read a file outside its workspace. It errs towards no. */
export function canReadStash(config: unknown): boolean {
  const settings = JSON.stringify([valueAt(config, ['tools']), valueAt(config, ['agents'])]);
  return !/"workspaceOnly":true|"mode":"(all|non-main)"|"allow":\["|"deny":\[[^\]]*"(read|group:fs|\*)"/.test(
    settings,
  );
}

export function register(api: PluginApi, runtime?: string): void {
  const workspaces = new Map<string, string>();

  function sessionOf({ sessionId, sessionKey, workspaceDir }: Context, cwd?: string) {
    const id = sessionId ?? sessionKey;
    if (id && workspaceDir) workspaces.set(id, workspaceDir);
    return id
      ? openSession('openclaw', { id, cwd: workspaces.get(id) ?? cwd ?? process.cwd(), runtime })
      : undefined;
  }

  api.on('before_prompt_build', (_event, context) =>
    failOpen('openclaw', async () => {
      const session = sessionOf(context);
      const appendSystemContext =
        session && (await standingOpening(session, { instructions: 'AGENTS.md' }));
      return appendSystemContext ? { appendSystemContext } : undefined;
    }),
  );

  // The host blocks the call if this throws.
  api.on('before_tool_call', ({ toolCallId = '', toolName, params }, context) =>
    failOpen('openclaw', () => {
      const session = ACTIONS.has(toolName) ? sessionOf(context) : undefined;
      const blockReason = session && refusalOf(session, callOf(toolCallId, toolName, params));
      return blockReason ? { block: true, blockReason } : undefined;
    }),
  );

  const onResult = async (
    { toolCallId, toolName, args, cwd, result }: Finished,
    context: Context,
  ) => {
    const session = ACTIONS.has(toolName) ? sessionOf(context, cwd) : undefined;
    if (!session) return undefined;
    const [block, other] = result.content;
    const exitCode = result.details?.exitCode;
    const isOutput =
      toolName === 'exec' && typeof exitCode === 'number' && !other && canReadStash(api.config);
    const [ending = ''] =
      /\n+\(Command exited with code \d+\)$/.exec(block?.text?.slice(-80) ?? '') ?? [];
    const body = block?.text?.slice(0, block.text.length - ending.length);
    const replaceable =
      isOutput && body
        ? { output: { text: body, exitCode }, replace: (shown: string) => shown + ending }
        : undefined;
    const text = await shortened(session, callOf(toolCallId, toolName, args), replaceable);
    return text ? { result: { ...result, content: [{ ...block, text }] } } : undefined;
  };
  // Under its Codex runtime the model never gets a replaced result.
  api.registerAgentToolResultMiddleware(
    (event, context) => failOpen('openclaw', () => onResult(event, context)),
    {
      runtimes: ['openclaw'],
    },
  );
}
