import { type Agent, type Mark, readSession } from '@tf/transcripts/sessions';
import { projectOf } from '../project.ts';
import { oneLine, storable } from '../text.ts';
import { appendTurns, type ChangesOf, type Turn, turnsOf } from '../turns.ts';

/** All that is kept of a past session. */
export interface SessionRecord {
  sessionId: string;
  agent: Agent;
  cwd: string;
  /** The host's name for it, if it has one. */
  name?: string;
  startedAt: number;
  endedAt: number;
  turns: Turn[];
  mark: Mark;
}

const MAX_TURNS = 1000;

/** A log's record, brought up to date. Undefined if the log holds no conversation. */
export async function readRecord(
  log: string,
  stored: SessionRecord | undefined,
  changesOf?: ChangesOf,
): Promise<SessionRecord | undefined> {
  const part = await readSession(log, { from: stored?.mark });
  if (!part) return undefined;
  const before = part.isContinued ? stored : undefined;
  const cwd = before?.cwd || part.cwd;
  const { worktree } = projectOf(cwd);
  const turns = appendTurns(before?.turns ?? [], turnsOf(part, { worktree, changesOf }));
  turns.splice(1, turns.length - MAX_TURNS);
  const times = part.events.map(({ at }) => at).filter(Boolean);
  return {
    sessionId: part.sessionId,
    agent: part.agent,
    cwd,
    name: part.title ? oneLine(storable(String(part.title), 200)) : before?.name,
    startedAt: before?.startedAt ?? times[0] ?? 0,
    endedAt: times.at(-1) ?? before?.endedAt ?? 0,
    turns,
    mark: part.mark,
  };
}
