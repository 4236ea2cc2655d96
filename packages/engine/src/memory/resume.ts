import {
  type Brief,
  type Checkpoint,
  checkpointOf,
  formatBrief,
  formatHandoff,
  type Handoff,
  type Since,
  storable,
} from '@tf/memory';
import type { Config } from '../config/schema.ts';
import { listBriefs } from './briefs.ts';
import { commitsSince } from './git.ts';
import { type Place, placeOf } from './place.ts';
import { takenSessions } from './visits.ts';

export interface ResumeRequest {
  cwd: string;
  config: Config;
  /** The session that is asking. It gets the one that it cleared, and never one that is open. */
  caller?: string;
  /** The start of a session's id. */
  session?: string;
  /** How many turns to go back. */
  checkpoint?: number;
}

export interface Resumption {
  sessionId: string;
  /** For the agent, in at most 900 characters. */
  text: string;
  commitsSince?: string[];
  brief?: Checkpoint;
  handoff?: Handoff;
}

/** There is nothing to load. The message says why, for the user. */
export class NoBriefError extends Error {}

const since = (worktree: string, at: number): Since => ({
  now: Date.now(),
  commits: commitsSince(worktree, at)?.map((commit) => storable(commit, 200)),
});

export function fromHandoff(handoff: Handoff): Resumption {
  const changes = since(handoff.worktree, handoff.at);
  const text = formatHandoff(handoff, changes);
  return { sessionId: handoff.sessionId, text, commitsSince: changes.commits, handoff };
}

export function fromBrief(
  { sessionId, worktree, earlier, ...newest }: Brief,
  back = 0,
): Resumption {
  const brief = [checkpointOf(newest), ...earlier][back];
  if (!brief) throw new NoBriefError(`That session has checkpoints 0 to ${earlier.length}.`);
  const changes = since(worktree, brief.at);
  const text = formatBrief(sessionId, brief, changes);
  return { sessionId, text, commitsSince: changes.commits, brief };
}

function choose(
  place: Place,
  all: (Brief | Handoff)[],
  { caller, session }: ResumeRequest,
): string {
  if (session !== undefined) {
    const [id, other] = new Set(
      all.map((one) => one.sessionId).filter((one) => one.startsWith(session)),
    );
    if (id && (!other || id === session)) return id;
    const fault = id ? 'More than one brief is' : 'No brief here is';
    throw new NoBriefError(
      `${fault} of session "${session}". \`tforge resume --list\` shows them.`,
    );
  }
  const previous = caller && place.visits.get(caller)?.previous;
  if (previous && all.some(({ sessionId }) => sessionId === previous)) return previous;
  const taken = caller ? takenSessions(place, caller).add(caller) : new Set();
  const others = all.filter(({ sessionId }) => sessionId !== caller);
  const newest = others.find((one) => one.worktree === place.worktree && !taken.has(one.sessionId));
  if (newest) return newest.sessionId;
  const [elsewhere] = others;
  if (!elsewhere) throw new NoBriefError('No earlier session of this project has left a brief.');
  const where = taken.has(elsewhere.sessionId)
    ? 'is open in another window'
    : `ran in ${elsewhere.worktree}`;
  throw new NoBriefError(
    `The newest brief is of a session that ${where}. To load it, add --session ${elsewhere.sessionId.slice(0, 8)}`,
  );
}

/** The brief to carry on from, or that session's handoff if nothing was done after it. */
export async function resume(request: ResumeRequest): Promise<Resumption> {
  const place = placeOf(request.cwd);
  const briefs = await listBriefs(place, request.config);
  const all = [...briefs, ...place.handoffs.all()].sort((a, b) => b.at - a.at);
  const id = choose(place, all, request);
  const [brief, handoff] = [
    briefs.find(({ sessionId }) => sessionId === id),
    place.handoffs.get(id),
  ];
  const isCurrent = handoff && request.checkpoint === undefined && (brief?.at ?? 0) <= handoff.at;
  if (handoff && (isCurrent || !brief)) return fromHandoff(handoff);
  if (!brief) throw new NoBriefError('That session has left no brief.');
  return fromBrief(brief, request.checkpoint);
}
