import { faultOf, fileLedger } from '@tf/engine';
import { openSession } from '../session.ts';
import { sessionConfig } from '../session-config.ts';
import type { Handler } from './handler.ts';
import { payloadSchema } from './payload.ts';

type Handlers = Record<string, Handler>;

/** Answers one classic hook. Undefined leaves the host's call as it is. */
export async function answerWith(handlers: Handlers, input: unknown): Promise<object | undefined> {
  const payload = payloadSchema.parse(input);
  const { hook_event_name: event, session_id: id } = payload;
  if (!Object.hasOwn(handlers, event) || process.env.TFORGE_MOD_SESSION === id) return undefined;
  const cwd = process.env.CLAUDE_PROJECT_DIR ?? payload.cwd;
  const { config, problem } = sessionConfig(cwd);
  if (problem) {
    const systemMessage = `tforge: off for this session. ${problem}`;
    return event === 'SessionStart' ? { systemMessage } : undefined;
  }
  if (!config.enabled && event !== 'UserPromptExpansion') return undefined;
  return handlers[event]?.(openSession(id, payload.transcript_path, cwd, config), payload);
}

/** Whatever goes wrong, the host's call goes on untouched, and `doctor` gets to hear of it. */
export const hookRunner = (handlers: Handlers) => async (input: string) => {
  try {
    const reply = await answerWith(handlers, JSON.parse(input));
    if (reply) process.stdout.write(JSON.stringify(reply));
  } catch (error) {
    fileLedger('')(faultOf('a classic hook', error));
  }
};
