import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { savedOutput } from '@tf/engine';
import { failOpen, mcpServer, openSession, refusalOf, shortened, standingOpening } from '@tf/host';
import { opencode, opencodeData, opencodeDatabase, type ToolCall } from '@tf/transcripts';
import { sessionLog } from '@tf/transcripts/sessions';
import { Conversation } from './conversation.ts';
import { type Message, outputOf } from './messages.ts';
import { canReadStash } from './permissions.ts';

type Input = Record<string, unknown>;

interface Called {
  tool: string;
  sessionID: string;
  callID: string;
}

/** A tool of the host's gives `output`, and an MCP server's gives `content`. */
interface Result {
  output?: string;
  metadata?: opencode.Metadata;
  content?: { type: string; text?: string }[];
  isError?: boolean;
}

interface Event {
  type: string;
  properties: {
    sessionID?: string;
    info?: { id: string };
    error?: { data?: { statusCode?: number } };
  };
}

const guarded = <T>(work: () => T | Promise<T>) => failOpen('opencode', work);

/** The one folder outside the project that every agent may read. */
const stashRoot = (): string => join(opencodeData(), 'tool-output', 'tforge');

function replaceableOf(call: ToolCall, { output, metadata, content, isError }: Result) {
  const [block, other] = content ?? [];
  if (block?.text && !other && !isError)
    return { output: { text: block.text, exitCode: 0 }, replace: (shown: string) => shown };
  const shown = output === undefined ? undefined : outputOf(call, output, metadata);
  // Of a long output the host shows only the end, and saves the rest.
  const saved = call.action.kind === 'shell' ? metadata?.outputPath : undefined;
  if (!shown || !saved) return shown;
  const whole = savedOutput(saved, { exitCode: shown.output.exitCode, shownChars: output?.length });
  return whole && { ...shown, output: whole };
}

/** The hooks of the plugin, for one project. `runtime` is the folder of tforge's programs. */
export function createHooks({ directory }: { directory: string }, runtime: string) {
  const conversations = new Map<string, Conversation | undefined>();
  let settings: unknown;
  const canFetch = (agent: string) => canReadStash(settings, agent);

  function conversationOf(id: string): Conversation | undefined {
    if (!conversations.has(id)) {
      const place = {
        id,
        cwd: directory,
        stashRoot: stashRoot(),
        transcript: sessionLog(opencodeDatabase(), id),
        keptIn: opencodeDatabase(),
        runtime,
      };
      const session = openSession('opencode', place);
      conversations.set(id, session && new Conversation(session));
    }
    return conversations.get(id);
  }

  return {
    async config(config: { mcp?: Input }) {
      settings = config;
      const { command, args, env: environment } = mcpServer(runtime);
      const server = { type: 'local', command: [command, ...args], environment };
      config.mcp = { tforge: server, ...config.mcp };
    },

    'experimental.chat.system.transform': (
      { sessionID }: { sessionID?: string },
      { system }: { system: string[] },
    ) =>
      guarded(async () => {
        const isForTitle = system[0]?.startsWith('You are a title generator');
        const session = sessionID && !isForTitle ? conversationOf(sessionID)?.session : undefined;
        const text = session && (await standingOpening(session, { instructions: 'AGENTS.md' }));
        if (text) system.push(text);
      }),

    'experimental.chat.messages.transform': (
      _input: unknown,
      { messages }: { messages: Message[] },
    ) =>
      guarded(
        () =>
          messages[0] && conversationOf(messages[0].info.sessionID)?.transform(messages, canFetch),
      ),

    async 'tool.execute.before'({ tool, sessionID, callID }: Called, { args }: { args: Input }) {
      const reason = await guarded(() => {
        const session = conversationOf(sessionID)?.session;
        return session && refusalOf(session, opencode.toToolCall(callID, tool, args));
      });
      if (reason) throw new Error(reason);
    },

    'tool.execute.after': (
      { tool, sessionID, callID, args }: Called & { args: Input },
      result: Result,
    ) =>
      guarded(async () => {
        const conversation = conversationOf(sessionID);
        if (!conversation) return;
        const call = opencode.toToolCall(callID, tool, args);
        const replaceable = canFetch(conversation.agent) ? replaceableOf(call, result) : undefined;
        const lookUp = (ids: readonly string[]) => conversation.lookUp(ids);
        const text = await shortened(conversation.session, call, replaceable, lookUp);
        if (text && result.content?.[0]) result.content[0].text = text;
        else if (text) result.output = text;
      }),

    event: ({ event: { type, properties } }: { event: Event }) =>
      guarded(() => {
        if (type === 'session.error' && properties.error?.data?.statusCode === 400)
          conversations.get(properties.sessionID ?? '')?.refused();
        const id = type === 'session.deleted' ? properties.info?.id : undefined;
        if (!id || !/^\w+$/.test(id)) return;
        conversations.delete(id);
        rmSync(join(stashRoot(), id), { recursive: true, force: true });
      }),
  };
}
