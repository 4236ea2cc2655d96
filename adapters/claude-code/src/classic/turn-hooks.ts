import type { SessionContext } from '@tf/engine';
import { endTurn } from '@tf/engine/memory';
import { memorySession } from '../memory.ts';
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
  return line ? { systemMessage: `tforge: ${line}` } : undefined;
};
