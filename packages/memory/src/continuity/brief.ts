import { clip } from '@tf/text';
import { type Agent, inputTokens, type Mark, type SessionPart } from '@tf/transcripts/sessions';
import { gistOf } from '../gist.ts';
import {
  appendTurns,
  type Command,
  latest,
  type Setting,
  spokenTurns,
  type Turn,
  turnsOf,
} from '../turns.ts';

/** Where a session stood after one of its turns. */
export interface Checkpoint {
  at: number;
  goal: string;
  requests: string[];
  files: string[];
  commands: Command[];
  reply: string;
}

/** The last request to the model, which says what carrying on would cost. */
export interface LastRequest {
  at: number;
  model: string;
  contextTokens: number;
  cachesForAnHour: boolean;
}

export interface Brief extends Checkpoint {
  sessionId: string;
  agent: Agent;
  worktree: string;
  log: string;
  mark: Mark;
  /** The turn that later events may still add to. */
  lastTurn?: Turn;
  /** Undefined straight after a compaction. */
  lastRequest?: LastRequest;
  /** The size of the first request, which is about what a fresh start costs. */
  startTokens?: number;
  /** Earlier checkpoints, newest first. */
  earlier: Checkpoint[];
}

const KEPT = { requests: 3, files: 20, commands: 6, chars: 600 };

export const checkpointOf = ({ at, goal, requests, files, commands, reply }: Checkpoint) => ({
  at,
  goal,
  requests,
  files,
  commands,
  reply,
});

export const shortened = (text: string): string => clip(gistOf(text), KEPT.chars);

/** tforge's own commands are no part of the work, but for the request that rides on a resume. */
const isWork = ({ request }: Turn): boolean => !/^\/tforge:(?!resume \S)/.test(request);

function lastRequestIn({ events }: SessionPart, before?: LastRequest): LastRequest | undefined {
  let last = before;
  for (const event of events) {
    if (event.type === 'compaction') last = undefined;
    if (event.type !== 'request') continue;
    const { at, model, usage } = event;
    const hasWritten = usage.cacheWrite1h + usage.cacheWrite5m > 0;
    const cachesForAnHour = hasWritten ? usage.cacheWrite1h > 0 : (last?.cachesForAnHour ?? true);
    last = { at, model, contextTokens: inputTokens(usage) + usage.output, cachesForAnHour };
  }
  return last;
}

export interface Update extends Setting {
  sessionId: string;
  log: string;
  /** How many earlier checkpoints are kept. */
  checkpoints: number;
}

/** A session's brief, after a new part of its log. */
export function updateBrief(stored: Brief | undefined, part: SessionPart, update: Update): Brief {
  const before = part.isContinued ? stored : undefined;
  const open = before?.lastTurn;
  const turns = appendTurns(open ? [open] : [], turnsOf(part, update));
  const work = spokenTurns(turns).filter(isWork);
  const asked = work.flatMap(({ request }) => shortened(request) || []);
  const requests = latest([...(before?.requests ?? []), ...asked], KEPT.requests);
  const isNewTurn = !!stored?.goal && turns.at(-1)?.at !== stored.lastTurn?.at;
  const first = part.events.find((event) => event.type === 'request');
  return {
    sessionId: update.sessionId,
    agent: part.agent,
    worktree: update.worktree,
    log: update.log,
    mark: part.mark,
    at: part.events.findLast(({ type }) => type === 'request')?.at || before?.at || Date.now(),
    goal: before?.goal || (asked[0] ?? ''),
    requests,
    files: latest([...(before?.files ?? []), ...work.flatMap(({ files }) => files)], KEPT.files),
    commands: latest(
      [...(before?.commands ?? []), ...work.flatMap(({ commands }) => commands)],
      KEPT.commands,
      ({ command }) => command,
    ),
    reply: work.length > 0 ? shortened(work.at(-1)?.reply ?? '') : (before?.reply ?? ''),
    lastTurn: turns.at(-1),
    lastRequest: lastRequestIn(part, before?.lastRequest),
    startTokens: before?.startTokens ?? (first && inputTokens(first.usage)),
    earlier: [...(isNewTurn ? [checkpointOf(stored)] : []), ...(stored?.earlier ?? [])].slice(
      0,
      update.checkpoints,
    ),
  };
}
