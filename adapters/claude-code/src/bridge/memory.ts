import { type SessionContext, withPreload } from '@tf/engine';
import { beforePrompt, endTurn, expectHandoff, openingFor, startSession } from '@tf/engine/memory';
import { memorySession, RESUME_COMMAND, resumeTyped } from '../memory.ts';
import type { MemoryProtocol } from '../protocol.ts';

export function memoryHandlers(
  context: SessionContext,
  id: string,
  transcriptPath: string,
): MemoryProtocol {
  // The client starts this process itself, and keeps it across a clear.
  const session = () => memorySession(context, { id, transcriptPath, pid: process.ppid });
  return {
    started: ({ source, isScripted }) =>
      startSession({ ...session(), isScripted }, source, RESUME_COMMAND),
    opening: () => openingFor(session()),
    prompted: async (prompt) =>
      withPreload(context, prompt.text, await beforePrompt(session(), prompt)),
    replied: ({ reply }) => endTurn(session(), reply),
    resume: ({ typed }) => resumeTyped(session(), typed),
    handoff: () => void expectHandoff(session()),
  };
}
