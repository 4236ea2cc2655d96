import { basename, join } from 'node:path';
import { type Answer, type Brief, type Handoff, projectOf, Shelf } from '@tf/memory';
import { folders } from '@tf/store';
import type { Config } from '../config/schema.ts';
import type { Ledger } from '../ledger.ts';
import { digest } from '../stash.ts';

/** A live session, as any host's adapter can describe it. */
export interface MemorySession {
  id: string;
  cwd: string;
  config: Config;
  transcriptPath: string;
  ledger: Ledger;
  /** The host's process. It links a session to the one that it cleared, and shows if it is open. */
  pid?: number;
  /** It is headless or in the background. */
  isScripted?: boolean;
}

/** What hooks must remember of a session besides its brief. */
export interface Visit {
  sessionId: string;
  /** Where it started, which may be deep in the worktree. */
  cwd?: string;
  worktree: string;
  log: string;
  startedAt: number;
  pid?: number;
  /** The session that was cleared to make this one. */
  previous?: string;
  wantsHandoff?: boolean;
  /** Its log did not appear when it was waited for, so later turns do not wait. */
  hasNoLog?: boolean;
  /** The time of the last request before the prompt that was held. */
  heldAfter?: number;
  /** A digest of the question that was just answered from memory. */
  answered?: string;
  /** A digest of the work tree when the running turn began. */
  tree?: string;
}

const KEPT = { briefs: 50, visits: 100, answers: 200 };

export const memoryFolder = (): string => join(folders().data, 'memory');
export const sessionIndexFile = (): string => join(memoryFolder(), 'sessions.db');

/** Where a project's memory is kept. All that hooks read and write is in plain files. */
export function placeOf(cwd: string) {
  const { root, worktree } = projectOf(cwd);
  const name = basename(root)
    .replace(/[^\w-]/g, '_')
    .slice(0, 40);
  const folder = join(memoryFolder(), `${name}-${digest(root)}`);
  return {
    root,
    worktree,
    folder,
    notesFile: join(folder, 'notes.db'),
    notesBackup: join(folder, 'notes-backup.jsonl'),
    briefs: new Shelf<Brief>(join(folder, 'briefs'), KEPT.briefs),
    handoffs: new Shelf<Handoff>(join(folder, 'handoffs')),
    visits: new Shelf<Visit>(join(folder, 'visits'), KEPT.visits),
    answers: new Shelf<Answer>(join(folder, 'answers'), KEPT.answers),
  };
}

export type Place = ReturnType<typeof placeOf>;

/** All text for the model passes through here, so that `gain` can subtract it. */
export function charged<Text extends string | undefined>(
  { ledger }: { ledger: Ledger },
  text: Text,
  isOpening?: boolean,
): Text {
  if (text) ledger({ type: 'memory', chars: text.length, isOpening });
  return text;
}

export const isRemembering = ({ enabled, memory }: Config): boolean => enabled && memory.enabled;
