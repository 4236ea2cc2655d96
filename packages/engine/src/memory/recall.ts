import {
  type Embedder,
  formatHit,
  formatNote,
  type Note,
  type SessionDetails,
  type SessionHit,
  type SessionIndex,
  tokensIn,
} from '@tf/memory';
import { plural } from '@tf/text';
import { logFolders, opencodeDatabase } from '@tf/transcripts/sessions';
import type { Config } from '../config/schema.ts';
import { changesOf } from './changes.ts';
import { sessionIndex, using } from './databases.ts';
import { EmbeddingError, embedderOf } from './embeddings.ts';
import { ProjectNotes } from './notes.ts';
import { placeOf } from './place.ts';

export interface RecallScope {
  cwd: string;
  config: Config;
  /** Search the sessions of every project. */
  all?: boolean;
  /** Folders of logs to take in, beside the hosts' own. */
  paths?: string[];
  onProgress?(done: number, total: number): void;
}

export interface RecallRequest extends RecallScope {
  /** With none, the newest sessions are listed. */
  words: string;
  limit?: number;
  /** The session that is asking, which has no need to find itself. */
  caller?: string;
}

export interface Recollection {
  notes: Note[];
  sessions: SessionHit[];
  warnings: string[];
}

const DEFAULT_LIMIT = 5;
const NOTES_SHARE = 3 / 5;
const MAX_WORDS_CHARS = 2000;

/** Opens the index of sessions, brought up to date. */
export function withSessions<T>(
  { cwd, all, paths = [], onProgress }: RecallScope,
  work: (index: SessionIndex, project: string | undefined, warnings: string[]) => T | Promise<T>,
): Promise<T> {
  const place = placeOf(cwd);
  const project = all ? undefined : place.root;
  const warnings: string[] = [];
  const onRebuild = (damaged: string) =>
    warnings.push(
      `The index of sessions was damaged and is built anew. The old one is ${damaged}.`,
    );
  return using({ ...sessionIndex(), isReading: true, onRebuild }, async (index) => {
    const logs = [...new Set([...place.briefs.all(), ...place.visits.all()].map(({ log }) => log))];
    const roots = [...logFolders(), opencodeDatabase(), ...paths];
    const unreadable = await index.refresh({ roots, project, logs, changesOf, onProgress });
    if (unreadable.length > 0)
      warnings.push(`${plural(unreadable.length, 'log')} could not be read: ${unreadable[0]}`);
    return work(index, project, warnings);
  });
}

async function search(request: RecallRequest, embedder?: Embedder): Promise<Recollection> {
  const { cwd, config, caller: except, limit = DEFAULT_LIMIT } = request;
  const words = request.words.trim().slice(0, MAX_WORDS_CHARS);
  const saved = new ProjectNotes(cwd, config);
  const notes =
    words && saved.exist
      ? await saved.read(async (notebook) => {
          const found = await notebook.search(words, {
            limit: Math.ceil(limit * NOTES_SHARE),
            embedder,
          });
          notebook.use(found.slice(0, 1).map(({ id }) => id));
          return saved.checked(found);
        })
      : [];
  return withSessions(request, async (index, project, warnings) => {
    const query = {
      project,
      except,
      embedder,
      limit: notes.length > 0 ? Math.ceil(limit * NOTES_SHARE) : limit,
    };
    const sessions = words ? await index.search(words, query) : index.recent(query);
    return { notes, sessions, warnings };
  });
}

/** Searches a project's notes and past sessions. */
export async function recall(request: RecallRequest): Promise<Recollection> {
  try {
    return await search(request, embedderOf(request.config));
  } catch (error) {
    if (!(error instanceof EmbeddingError)) throw error;
    const found = await search(request);
    return { ...found, warnings: [...found.warnings, error.message] };
  }
}

/** One session, by the start of its id. */
export const recallSession = (scope: RecallScope, id: string): Promise<SessionDetails> =>
  withSessions(scope, (index, project) => index.get(id, project));

const INDEX_TOKENS = 300;

/** The index of what was found. At the default limit it takes at most 300 tokens, with `footer`. */
export function formatRecollection({ notes, sessions }: Recollection, footer: string, all = false) {
  const count = notes.length + sessions.length;
  const budget = Math.max(INDEX_TOKENS, count * 50) - tokensIn(footer);
  const each = Math.min(100, Math.floor(budget / count)) - 1;
  return [
    ...notes.map((note) => formatNote(note, each)),
    ...sessions.map((hit) => formatHit(hit, each, all)),
    ...(sessions.length > 0 ? [footer] : []),
  ].join('\n');
}
