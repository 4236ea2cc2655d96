import { randomUUID } from 'node:crypto';
import { join, sep } from 'node:path';
import { filesIn, removeFiles } from '@tf/engine';
import {
  hookSpecific,
  keepBrief,
  openingText,
  openSession,
  refusalOf,
  type Session,
  shortened,
} from '@tf/host';
import { writePrivate } from '@tf/store';
import { gemini } from '@tf/transcripts';
import * as z from 'zod/mini';
import { firstPageOf, isReplaceable, outputOf } from './output.ts';
import { obstacleToRead } from './tail-call.ts';

const payloadSchema = z.object({
  hook_event_name: z.string(),
  session_id: z.string(),
  cwd: z.string(),
  transcript_path: z._default(z.string(), ''),
  prompt_response: z.optional(z.string()),
  tool_name: z._default(z.string(), ''),
  tool_input: z.catch(z.record(z.string(), z.unknown()), {}),
  tool_response: z.optional(z.unknown()),
  original_request_name: z.optional(z.string()),
});

const responseSchema = z.object({
  llmContent: z.union([z.string(), z.tuple([z.strictObject({ text: z.string() })])]),
  error: z.optional(z.undefined()),
});

type Payload = z.output<typeof payloadSchema>;

const callOf = ({ tool_name, tool_input }: Payload) => gemini.toToolCall('', tool_name, tool_input);

/** The project's folder among the host's temporary files, which the agent may read. */
function stashRootOf(transcript: string): string | undefined {
  const chats = transcript.lastIndexOf(`${sep}chats${sep}`);
  return chats < 0 ? undefined : join(transcript.slice(0, chats), 'tforge');
}

const HANDLERS: Record<string, (session: Session, payload: Payload) => unknown> = {
  // With context from SessionStart, `--resume` would drop the first prompt.
  async BeforeAgent(session) {
    const additionalContext =
      session.isNew && (await openingText(session, { instructions: 'GEMINI.md' }));
    return additionalContext && hookSpecific('BeforeAgent', { additionalContext });
  },

  BeforeTool(session, payload) {
    const reason = refusalOf(session, callOf(payload));
    return reason && { decision: 'deny', reason };
  },

  async AfterTool(session, payload) {
    const call = callOf(payload);
    const content = responseSchema.safeParse(payload.tool_response).data?.llmContent;
    const whole = typeof content === 'string' ? content : content?.[0].text;
    const canReplace =
      isReplaceable(call) && stashRootOf(payload.transcript_path) && !obstacleToRead(session.cwd);
    const result =
      whole && canReplace
        ? (firstPageOf(session, call, whole) ?? outputOf(call, whole))
        : undefined;
    const text = await shortened(session, call, result);
    if (!text) return undefined;
    const file_path = join(session.stash.folder, `tf-reply-${randomUUID()}.txt`);
    writePrivate(file_path, text);
    return hookSpecific('AfterTool', {
      tailToolCallRequest: { name: 'read_file', args: { file_path } },
    });
  },

  async AfterAgent(session, { prompt_response }) {
    removeFiles(filesIn(session.stash.folder, 'tf-reply-*'));
    await keepBrief(session, prompt_response);
  },
};

/** Answers one hook. Undefined leaves the host's call as it is. */
export async function answerHook(input: unknown, runtime?: string): Promise<unknown> {
  const payload = payloadSchema.parse(input);
  const { hook_event_name: event, session_id: id, cwd, transcript_path } = payload;
  // Hooks fire again for a tail call.
  if (!Object.hasOwn(HANDLERS, event) || payload.original_request_name) return undefined;
  const place = {
    id,
    cwd,
    transcript: transcript_path || undefined,
    stashRoot: stashRootOf(transcript_path),
    runtime,
  };
  const session = openSession('gemini', place);
  return session && HANDLERS[event]?.(session, payload);
}
