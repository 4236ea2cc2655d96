import { openingText, openSession, refusalOf, type Session, shortened } from '@tf/host';
import { actions, type ToolCall } from '@tf/transcripts';
import * as z from 'zod/mini';

const payloadSchema = z.object({
  hook_event_name: z.string(),
  conversation_id: z.string(),
  workspace_roots: z.tuple([z.string()], z.string()),
  transcript_path: z.nullish(z.string()),
  tool_name: z._default(z.string(), ''),
  tool_use_id: z._default(z.string(), ''),
  tool_input: z.catch(z.record(z.string(), z.unknown()), {}),
  tool_output: z.optional(z.string()),
});

const mcpResultSchema = z.strictObject({
  content: z.tuple([z.looseObject({ type: z.literal('text'), text: z.string() })]),
  isError: z.optional(z.literal(false)),
});

type Payload = z.output<typeof payloadSchema>;

function callOf({ tool_use_id: id, tool_name: tool, tool_input: input }: Payload): ToolCall {
  // The host moves a command that goes on to the background, so none can hang a turn.
  if (tool === 'Shell') return { id, tool, input, action: actions.shell(input.command, true) };
  if (tool === 'Write')
    return { id, tool, input, action: actions.edit(input.file_path, '', input.content) };
  // The engine knows an MCP tool by this prefix.
  return { id, tool: tool.replace(/^MCP:/, 'mcp__'), input, action: actions.lookup(input.query) };
}

function mcpResultIn(json = '') {
  try {
    return mcpResultSchema.safeParse(JSON.parse(json)).data;
  } catch {
    return undefined;
  }
}

const HANDLERS: Record<string, (session: Session, payload: Payload) => unknown> = {
  async sessionStart(session) {
    const additional_context = await openingText(session, { instructions: 'AGENTS.md' });
    return additional_context && { additional_context };
  },

  preToolUse(session, payload) {
    const reason = refusalOf(session, callOf(payload));
    return reason && { permission: 'deny', agent_message: reason, user_message: reason };
  },

  async postToolUse(session, payload) {
    const result = payload.tool_name.startsWith('MCP:')
      ? mcpResultIn(payload.tool_output)
      : undefined;
    if (!result) return undefined;
    const [block] = result.content;
    const output = { text: block.text, exitCode: 0 };
    const text = await shortened(session, callOf(payload), { output, replace: (shown) => shown });
    return text && { updated_mcp_tool_output: { ...result, content: [{ ...block, text }] } };
  },
};

/** Answers one hook. Undefined leaves the host's call as it is. */
export async function answerHook(input: unknown): Promise<unknown> {
  const payload = payloadSchema.safeParse(input).data;
  // A window with no folder open has no project, and some events belong to no conversation.
  if (!payload || !Object.hasOwn(HANDLERS, payload.hook_event_name)) return undefined;
  const { conversation_id: id, workspace_roots, transcript_path } = payload;
  // On Windows a root comes as `/C:/…`.
  const cwd = workspace_roots[0].replace(/^\/(?=[a-z]:)/i, '');
  const session = openSession('cursor', { id, cwd, keptIn: transcript_path ?? undefined });
  return session && HANDLERS[payload.hook_event_name]?.(session, payload);
}
