import type { MemorySession, Place, Visit } from './place.ts';

export function updateVisit(place: Place, session: MemorySession, changes: Partial<Visit>): void {
  const { id: sessionId, cwd, pid, transcriptPath: log } = session;
  const fresh = { sessionId, cwd, worktree: place.worktree, startedAt: Date.now(), pid };
  place.visits.put(sessionId, { ...fresh, ...place.visits.get(sessionId), log, ...changes });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    // Gone, or another user's, which means that the number was used again.
    return false;
  }
}

/** The latest session of each of the hosts' processes. */
export function seatsIn({ visits }: Place): Map<number, Visit> {
  const oldestFirst = visits.all().sort((a, b) => a.startedAt - b.startedAt);
  return new Map(oldestFirst.flatMap((visit) => (visit.pid ? [[visit.pid, visit]] : [])));
}

/** The sessions that are open in some other window, and those that were just cleared there. */
export function takenSessions(place: Place, ownId?: string): Set<string> {
  const others = [...seatsIn(place)].filter(
    ([pid, seat]) => seat.sessionId !== ownId && isRunning(pid),
  );
  return new Set(
    others.flatMap(([, { sessionId, previous }]) => [sessionId, previous ?? sessionId]),
  );
}
