import type { SessionContext } from '@tf/engine';
import { endTurn } from '@tf/engine/memory';
import { usageNotices } from '@tf/engine/usage';
import { memorySession } from '../memory.ts';
import { isAttended } from '../typed-commands.ts';
import type { Handler } from './handler.ts';
import type { Payload } from './payload.ts';

export const sessionOf = (context: SessionContext, payload: Payload) =>
  memorySession(context, {
    id: payload.session_id,
    transcriptPath: payload.transcript_path,
    pid: Number(process.env.CLAUDE_PID) || process.ppid,
  });

export const stop: Handler = async (context, payload) => {
  const line = await endTurn(sessionOf(context, payload), payload.last_assistant_message ?? '');
  // A script's session would use up a notice that nobody sees.
  const notices = isAttended(process.env)
    ? await usageNotices(context, payload.transcript_path, context.stash.folder)
    : [];
  const lines = [...(line ? [line] : []), ...notices];
  return lines.length > 0 ? { systemMessage: `tforge: ${lines.join('\n')}` } : undefined;
};
