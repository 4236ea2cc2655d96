import { statSync } from 'node:fs';
import { type Brief, updateBrief } from '@tf/memory';
import { parseSessionLog, readSession } from '@tf/transcripts/sessions';
import type { Config } from '../config/schema.ts';
import { changesOf } from './changes.ts';
import type { MemorySession, Place, Visit } from './place.ts';

/** A brief needs how a turn began and how it ended, so a hook never reads more than this. */
const MAX_BYTES = 2 * 1024 * 1024;
/** A long log that is new to tforge is mostly old turns, of which a brief keeps nothing. */
const MAX_BYTES_OF_OLD = 512 * 1024;

/** A session that died in its first turn has no brief yet. Only recent ones are worth reading. */
const RECENT_VISITS = 10;

type Source = Pick<Visit, 'sessionId' | 'log' | 'worktree'>;

export const sourceOf = ({ worktree }: Place, { id, transcriptPath }: MemorySession): Source => ({
  sessionId: id,
  log: transcriptPath,
  worktree,
});

/** A brief with all that its log now holds. It is the stored one itself if nothing is new. */
export async function readOn(stored: Brief | undefined, source: Source, { memory }: Config) {
  const file = parseSessionLog(source.log)?.file ?? source.log;
  const stats = file ? statSync(file, { throwIfNoEntry: false }) : undefined;
  if (!stats?.isFile() || stats.size === stored?.mark.offset) return stored;
  const maxBytes = stored || stats.size <= MAX_BYTES ? MAX_BYTES : MAX_BYTES_OF_OLD;
  const part = await readSession(source.log, { from: stored?.mark, maxBytes });
  const { checkpoints } = memory.briefs;
  return part ? updateBrief(stored, part, { ...source, changesOf, checkpoints }) : stored;
}

/** A host writes its log a moment after a turn ends, and a session may die in the middle of one. */
export async function currentBrief(place: Place, source: Source, config: Config) {
  const stored = place.briefs.get(source.sessionId);
  return config.memory.briefs.enabled ? readOn(stored, source, config) : stored;
}

/** The briefs of a project's sessions, newest first. */
export async function listBriefs(place: Place, config: Config): Promise<Brief[]> {
  const newest = place.visits.all().sort((a, b) => b.startedAt - a.startedAt);
  const known = [...place.briefs.all(), ...newest.slice(0, RECENT_VISITS)];
  const briefs: Brief[] = [];
  for (const source of new Map(known.map((one) => [one.sessionId, one])).values()) {
    const brief = await currentBrief(place, source, config);
    if (brief?.goal) briefs.push(brief);
  }
  return briefs.sort((a, b) => b.at - a.at);
}
