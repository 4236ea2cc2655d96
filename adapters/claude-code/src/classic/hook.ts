import { control, isControl, loadConfigOrOff, noticeFor, rulesFor } from '@tf/engine';
import { HOST, liveFeatures, openSession } from '../session.ts';
import { type Handler, specific } from './handler.ts';
import { payloadSchema } from './payload.ts';
import { postToolUse, preToolUse } from './tool-hooks.ts';

const withRules: Handler = (context, payload) => {
  const additionalContext = rulesFor(context);
  return additionalContext ? specific(payload, { additionalContext }) : undefined;
};

const HANDLERS: Record<string, Handler> = {
  SessionStart(context, payload) {
    // A resumed conversation holds the rules already.
    const isResumed = payload.source === 'resume' || payload.source === 'fork';
    const reply = isResumed ? undefined : withRules(context, payload);
    if (payload.source === 'compact') return reply;
    context.ledger({ type: 'start', host: HOST, mode: 'classic' });
    const lines = noticeFor(context, liveFeatures('classic', context));
    return lines.length > 0 ? { ...reply, systemMessage: `tforge: ${lines.join('\n')}` } : reply;
  },

  SubagentStart: withRules,

  UserPromptExpansion(context, { command_name = '', command_args = '' }) {
    const name = /^tforge:(.+)/.exec(command_name)?.[1] ?? '';
    if (!isControl(name)) return undefined;
    return { decision: 'block', reason: `tforge: ${control(context, name, command_args)}` };
  },

  PreToolUse: preToolUse,

  PostToolUse: postToolUse,
};

/** Answers one classic hook. Undefined leaves the host's call as it is. */
export async function answerHook(input: unknown): Promise<object | undefined> {
  const payload = payloadSchema.parse(input);
  const { hook_event_name: event, session_id: id } = payload;
  if (!Object.hasOwn(HANDLERS, event) || process.env.TFORGE_MOD_SESSION === id) return undefined;
  const cwd = process.env.CLAUDE_PROJECT_DIR ?? payload.cwd;
  const { config, problem } = loadConfigOrOff(cwd);
  if (problem) {
    const systemMessage = `tforge: off for this session. ${problem}`;
    return event === 'SessionStart' ? { systemMessage } : undefined;
  }
  if (!config.enabled && event !== 'UserPromptExpansion') return undefined;
  return HANDLERS[event]?.(openSession(id, payload.transcript_path, cwd, config), payload);
}
