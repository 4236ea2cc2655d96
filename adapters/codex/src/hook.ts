import { filesIn, olderThan, removeFiles } from '@tf/engine';
import {
  hookSpecific,
  keepBrief,
  openingText,
  openSession,
  refusalOf,
  type Session,
  shortened,
} from '@tf/host';
import { codex } from '@tf/transcripts';
import * as z from 'zod/mini';
import { rewrite } from './rewrite.ts';
import { collect, removeIfEmpty, spoolOf } from './spool.ts';
import { TICKETS } from './ticket.ts';

const payloadSchema = z.object({
  hook_event_name: z.string(),
  session_id: z.string(),
  cwd: z.string(),
  transcript_path: z.nullish(z.string()),
  agent_id: z.optional(z.string()),
  source: z.optional(z.string()),
  last_assistant_message: z.nullish(z.string()),
  tool_name: z._default(z.string(), ''),
  tool_use_id: z._default(z.string(), ''),
  tool_input: z.catch(z.record(z.string(), z.unknown()), {}),
  tool_target_is_remote: z.optional(z.boolean()),
  review_only: z.optional(z.boolean()),
});

type Payload = z.output<typeof payloadSchema>;
type Handler = (session: Session, payload: Payload, runtime: string) => unknown;

/** Long enough for a command to have started, and read its ticket. */
const TICKET_DAYS = 1 / 24;

async function open(session: Session, event: string, source: string | undefined) {
  const additionalContext = await openingText(session, { source, instructions: 'AGENTS.md' });
  return additionalContext && hookSpecific(event, { additionalContext });
}

const HANDLERS: Record<string, Handler> = {
  SessionStart: (session, { source }) => open(session, 'SessionStart', source),
  SubagentStart: (session) => open(session, 'SubagentStart', 'subagent'),

  async PreToolUse(session, payload, runtime) {
    if (payload.tool_target_is_remote || payload.review_only) return undefined;
    const call = codex.toToolCall(payload.tool_use_id, payload.tool_name, payload.tool_input);
    const permissionDecisionReason = refusalOf(session, call);
    if (permissionDecisionReason)
      return hookSpecific('PreToolUse', { permissionDecision: 'deny', permissionDecisionReason });
    const command = call.action.kind === 'shell' && rewrite(session, call.action.command, runtime);
    // No hook follows a call, so one that the filter will not see is noted now.
    if (!command) return void (await shortened(session, call));
    // Codex ignores a rewrite without "allow", which grants nothing there: its own rules still apply.
    return hookSpecific('PreToolUse', { permissionDecision: 'allow', updatedInput: { command } });
  },

  async Stop(session, { last_assistant_message }) {
    const { stash } = session;
    removeIfEmpty(spoolOf(stash.folder));
    removeFiles(olderThan(filesIn(stash.folder, TICKETS), TICKET_DAYS));
    await keepBrief(session, last_assistant_message);
  },
};

/** Answers one hook. Undefined leaves the host's call as it is. */
export async function answerHook(input: unknown, runtime: string): Promise<unknown> {
  const payload = payloadSchema.parse(input);
  const { hook_event_name: event, session_id, agent_id, cwd, transcript_path } = payload;
  const place = { id: agent_id ?? session_id, cwd, transcript: transcript_path ?? undefined };
  const session = Object.hasOwn(HANDLERS, event) && openSession('codex', place);
  if (!session) return undefined;
  collect(session, spoolOf(session.stash.folder));
  return HANDLERS[event]?.(session, payload, runtime);
}
