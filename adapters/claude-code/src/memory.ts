import type { SessionContext } from '@tf/engine';
import { charged, type MemorySession, NoBriefError, resume } from '@tf/engine/memory';
import type { Resumed } from './protocol.ts';

export const RESUME_COMMAND = '/tforge:resume';

/** `/tforge:off` stops memory with the rest. */
export function memorySession(
  { cwd, config, state, ledger }: SessionContext,
  session: Pick<MemorySession, 'id' | 'transcriptPath' | 'pid'>,
): MemorySession {
  return { ...session, cwd, ledger, config: state.isOff ? { ...config, enabled: false } : config };
}

/** `/tforge:resume [--session ID] [request]` */
export async function resumeTyped(
  { id, cwd, config, ledger }: MemorySession,
  typed: string,
): Promise<Resumed> {
  const [, session, request = ''] = /^\s*(?:--session[ =]\s*(\S+))?\s*([\s\S]*)$/.exec(typed) ?? [];
  try {
    const { text } = await resume({ cwd, config, caller: id, session });
    return { brief: charged({ ledger }, text), request };
  } catch (error) {
    if (error instanceof NoBriefError) return { problem: error.message };
    throw error;
  }
}
