import { join } from 'node:path';
import { readText, writePrivate } from '@tf/store';
import * as z from 'zod/mini';
import { STATE_FILE } from './triage.ts';

/** The id of a session's main conversation, beside those of its subagents. */
export const MAIN = 'main';

const agentSchema = z.object({
  /** A digest of the last command, if its output was shortened and nothing has changed since. */
  shortened: z.optional(z.string()),
  /** Digests of the views of files that were shortened, each until it is asked for again. */
  shortenedViews: z._default(z.array(z.string()), () => []),
  /** Digests of the calls that were refused once. */
  refused: z._default(z.array(z.string()), () => []),
  /** Files whose only view was pruned or folded. */
  unseen: z._default(z.array(z.string()), () => []),
  /** The saved notes that it has been offered. */
  offered: z._default(z.array(z.number()), () => []),
  /** The shell's folder, once a command has changed it. */
  cwd: z.optional(z.string()),
});

/** A result that showed a file's lines or a command's output. It holds none of the text. */
const sightingSchema = z.object({
  /** A digest of the path or the command. */
  key: z.string(),
  /** The results that together show it, oldest first: each call's id and the size shown. */
  pieces: z.array(z.object({ id: z.string(), chars: z.number() })),
  /** The original, if the last piece was shortened. */
  stashId: z.optional(z.string()),
  from: z.optional(z.number()),
  to: z.optional(z.number()),
  isNumbered: z.optional(z.boolean()),
  /** Blank lines at the start, which a host may trim. */
  blanks: z.optional(z.number()),
});

const stateSchema = z.object({
  isOff: z._default(z.boolean(), false),
  /** The API refused a pruned conversation, so this session is not pruned again. */
  wasRejected: z._default(z.boolean(), false),
  pins: z._default(z.array(z.string()), () => []),
  /** The names of the files that saved notes are about. */
  notedFiles: z._default(z.array(z.string()), () => []),
  removed: z._default(z.number(), 0),
  fetched: z._default(z.number(), 0),
  agents: z._default(z.record(z.string(), agentSchema), () => ({})),
  sightings: z._default(z.array(sightingSchema), () => []),
});

export type AgentState = z.output<typeof agentSchema>;
export type Sighting = z.output<typeof sightingSchema>;

/** What a session must remember across hook processes and resumes. */
export type State = z.output<typeof stateSchema>;

export const emptyState = (): State => stateSchema.parse({});

/** A state that another process handed over. Undefined if it is not one. */
export const parseState = (value: unknown): State | undefined => stateSchema.safeParse(value).data;

export function agentState(state: State, agent: string): AgentState {
  // A subagent may be a fork, which starts from the main conversation as it was pruned.
  state.agents[agent] ??= agentSchema.parse({ unseen: state.agents[MAIN]?.unseen });
  return state.agents[agent];
}

/** A damaged file costs the session its pins and counters, which is no reason to stop it. */
export function loadState(folder: string): State {
  try {
    return stateSchema.parse(JSON.parse(readText(join(folder, STATE_FILE)) ?? '{}'));
  } catch {
    return emptyState();
  }
}

export function saveState(folder: string, state: State): void {
  writePrivate(join(folder, STATE_FILE), JSON.stringify(state));
}
