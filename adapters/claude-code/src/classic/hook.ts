import {
  afterCall,
  beforeCall,
  control,
  isControl,
  loadConfigOrOff,
  MAIN,
  noticeFor,
  type Output,
  rulesFor,
} from '@tf/engine';
import { claudeCode } from '@tf/transcripts';
import { isStashReadable } from '../read-rules.ts';
import { savedOutput } from '../saved-output.ts';
import { HOST, liveFeatures, openSession } from '../session.ts';
import { type Payload, payloadSchema, shellResponseSchema } from './payload.ts';

type Context = ReturnType<typeof openSession>;
type Handler = (context: Context, payload: Payload) => object | undefined;

/** About what the host shows of an output that it saved to a file. */
const PREVIEW_CHARS = 2000;

const callOf = ({ tool_use_id = '', tool_name = '', tool_input = {} }: Payload) =>
  claudeCode.toToolCall(tool_use_id, tool_name, tool_input);

const specific = (payload: Payload, fields: object) => ({
  hookSpecificOutput: { hookEventName: payload.hook_event_name, ...fields },
});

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

  PreToolUse(context, payload) {
    const agent = payload.agent_id ?? MAIN;
    const call = callOf(payload);
    const verdict = beforeCall(context, agent, call);
    if (verdict.type === 'refuse') {
      return specific(payload, {
        permissionDecision: 'deny',
        permissionDecisionReason: verdict.reason,
      });
    }
    // No hook follows an edit here, which saves a process for each one.
    if (call.action.kind !== 'shell') afterCall(context, agent, call);
    return undefined;
  },

  PostToolUse(context, payload) {
    const { folder } = context.stash;
    const response = shellResponseSchema.safeParse(payload.tool_response).data;
    let output: Output | undefined;
    if (response && isStashReadable(folder, context.cwd)) {
      output = response.persistedOutputPath
        ? savedOutput(response.persistedOutputPath, folder, PREVIEW_CHARS)
        : { text: response.stdout, exitCode: 0 };
    }
    const stdout = afterCall(context, payload.agent_id ?? MAIN, callOf(payload), output);
    if (!stdout || !response) return undefined;
    return specific(payload, {
      updatedToolOutput: { stdout, stderr: response.stderr, interrupted: false },
    });
  },
};

/** Answers one classic hook. Undefined leaves the host's call as it is. */
export function answerHook(input: unknown): object | undefined {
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
