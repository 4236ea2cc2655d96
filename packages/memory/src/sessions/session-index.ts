import { existsSync } from 'node:fs';
import { type Database, openDatabase } from '@tf/store';
import { clip } from '@tf/text';
import { type Agent, parseSessionLog } from '@tf/transcripts/sessions';
import { indexed, queryTerms } from '../full-text.ts';
import { gistOf } from '../gist.ts';
import { projectOf } from '../project.ts';
import { type ChangesOf, spokenTurns, type Turn } from '../turns.ts';
import { type Embedder, fuse, nearest } from '../vectors.ts';
import { type Log, LogWatch } from './logs.ts';
import { bestMatch, type Match } from './match.ts';
import type { SessionRecord } from './record.ts';
import { MIGRATIONS } from './schema.ts';

export interface SessionSummary {
  sessionId: string;
  /** The shortest start of `sessionId`, of eight characters or more, that no other has. */
  shortId: string;
  agent: Agent;
  project: string;
  title: string;
  startedAt: number;
  endedAt: number;
}

export type SessionHit = SessionSummary & { match?: Match };
export type SessionDetails = SessionSummary & { cwd: string; log: string; turns: Turn[] };

export interface Refresh {
  /** The folders in which the hosts keep their logs. */
  roots: readonly string[];
  /** Only this project's logs are read. Without it, all are. */
  project?: string;
  /** Logs that are known to be the project's, wherever they are. */
  logs?: readonly string[];
  changesOf?: ChangesOf;
  onProgress?(done: number, total: number): void;
}

export interface SessionQuery {
  project?: string;
  limit?: number;
  /** A session to leave out, such as the one that is asking. */
  except?: string;
  embedder?: Embedder;
}

/** The weights of title, requests, commits, files, replies and work. */
const RANK = 'bm25(session_text, 6, 2, 3, 2, 1, 0.5)';
/** A hit that scores less than this share of the best is noise. */
const LEAST_SHARE = 0.3;
const MANY = 100;
const BATCH = 200;
const SHORT_ID_CHARS = 8;
const SUMMARY = `session_id AS sessionId, agent, project, title,
  started_at AS startedAt, ended_at AS endedAt`;
const IN_SCOPE = '(:project IS NULL OR project = :project) AND session_id IS NOT :except';

type Row = Omit<SessionSummary, 'shortId'>;
type Read = { log: Log; project: string | null; record?: SessionRecord };

/** A full-text index of past sessions. It keeps a session after its host has deleted the log. */
export class SessionIndex {
  readonly #database: Database;

  /** A detached index works on a copy in memory, and saves nothing. */
  constructor(file: string, { isDetached = false } = {}) {
    this.#database = openDatabase(file, { migrations: MIGRATIONS, isDetached });
    this.#database.pragma('synchronous = NORMAL');
    this.#database.pragma('journal_size_limit = 16777216');
  }

  /** Takes in what is new in the logs. Returns the logs that could not be read. */
  async refresh({ roots, project, logs = [], changesOf, onProgress }: Refresh): Promise<string[]> {
    const known = new Map(project ? logs.map((log) => [log, project]) : []);
    new LogWatch(this.#database, Date.now()).look(roots, known);
    const unread = this.#database
      .prepare<object, Log>(
        `SELECT * FROM logs INDEXED BY logs_unread WHERE NOT is_read
         AND (:project IS NULL OR project = :project OR project IS NULL) ORDER BY changed_at`,
      )
      .all({ project: project ?? null });
    if (unread.length === 0) return [];
    const { readRecord } = await import('./record.ts');
    const stored = this.#database.prepare('SELECT record FROM records WHERE log = ?').pluck();
    const unreadable: string[] = [];
    let batch: Read[] = [];
    for (const [index, log] of unread.entries()) {
      onProgress?.(index, unread.length);
      const before = stored.get(log.path) as string | undefined;
      const record = await readRecord(log.path, before && JSON.parse(before), changesOf).catch(
        (error) => void (error.code !== 'ENOENT' && unreadable.push(log.path)),
      );
      batch.push({
        log,
        record,
        project: log.project ?? (record?.cwd ? projectOf(record.cwd).root : null),
      });
      if (batch.length < BATCH && index < unread.length - 1) continue;
      this.#save(batch, project);
      batch = [];
    }
    if (unread.length >= BATCH) this.#optimize();
    return unreadable;
  }

  #save(batch: readonly Read[], scope: string | undefined): void {
    const settle = this.#database.prepare(
      'UPDATE logs SET project = ?, is_read = ? WHERE path = ? AND changed_at = ?',
    );
    const save = this.#database.transaction(() => {
      for (const { log, record, project } of batch) {
        // A log that proves to be another project's waits until that project is searched.
        const isWanted = !scope || !project || project === scope;
        if (record && isWanted) this.#put(log.path, project ?? '', record);
        settle.run(project, Number(isWanted), log.path, log.changed_at);
      }
    });
    save.immediate();
  }

  #put(log: string, project: string, record: SessionRecord): void {
    const database = this.#database;
    const turns = spokenTurns(record.turns);
    const opening = turns.find(({ request }) => request)?.request ?? turns[0]?.reply;
    if (opening === undefined) return;
    // A name of one word, such as a branch's, says little by itself.
    const parts = record.name?.includes(' ') ? [record.name] : [record.name, gistOf(opening)];
    const title = clip(parts.filter(Boolean).join(': '), 300);
    const id = database
      .prepare(
        `INSERT INTO sessions VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (session_id) DO UPDATE
         SET project = excluded.project, title = excluded.title, ended_at = excluded.ended_at
         RETURNING id`,
      )
      .pluck()
      .get(record.sessionId, record.agent, project, title, record.startedAt, record.endedAt);
    database
      .prepare('INSERT OR REPLACE INTO records VALUES (?, ?, ?)')
      .run(id, log, JSON.stringify(record));
    const columns = [
      [record.name ?? '', clip(gistOf(opening), 300)],
      turns.map(({ request }) => request),
      turns.flatMap(({ commits }) => commits),
      [...new Set(turns.flatMap(({ files }) => files))],
      turns.map(({ reply }) => reply),
      turns.flatMap(({ remarks, commands }) => [remarks, ...commands.map((c) => c.command)]),
    ];
    database
      .prepare(
        `INSERT OR REPLACE INTO session_text (rowid, title, requests, commits, files, replies, work)
         VALUES (CAST(? AS INTEGER), ?, ?, ?, ?, ?, ?)`,
      )
      .run(id, ...columns.map(indexed));
  }

  #optimize(): void {
    this.#database.exec("INSERT INTO session_text (session_text) VALUES ('optimize')");
  }

  /** A term that half the sessions hold counts for nothing in BM25, yet has them all scored. */
  #rare(terms: readonly string[]): string[] {
    const total = this.#database.prepare('SELECT count(*) FROM sessions').pluck().get() as number;
    const pastHalf = this.#database.prepare(
      `SELECT 1 FROM session_text WHERE session_text MATCH ? LIMIT 1 OFFSET ${Math.max(MANY, total >> 1)}`,
    );
    return terms.filter((term) => !pastHalf.get(term));
  }

  /** The sessions that best match some words, best first. */
  async search(words: string, query: SessionQuery = {}): Promise<SessionHit[]> {
    const { limit = 5, embedder } = query;
    const scope = { project: query.project ?? null, except: query.except ?? null };
    const terms = queryTerms(words);
    if (terms.length === 0) return [];
    const ranked = this.#database.prepare<object, { id: number; score: number }>(
      `SELECT id, -${RANK} AS score FROM session_text CROSS JOIN sessions ON id = session_text.rowid
       WHERE session_text MATCH :match AND ${IN_SCOPE}
       ORDER BY score DESC, ended_at DESC LIMIT :limit`,
    );
    const rank = (some: string[]) =>
      some.length > 0
        ? ranked.all({ ...scope, match: some.join(' OR '), limit: embedder ? limit * 4 : limit })
        : [];
    const byRare = rank(this.#rare(terms));
    const scored = byRare.length > 0 ? byRare : rank(terms);
    const least = (scored[0]?.score ?? 0) * LEAST_SHARE;
    const byText = scored.filter(({ score }) => score >= least).map(({ id }) => id);
    const titles = this.#database.prepare<object, { id: number; text: string }>(
      `SELECT id, title AS text FROM sessions WHERE ${IN_SCOPE}`,
    );
    const ids = embedder
      ? fuse(byText, await nearest(this.#database, embedder, words, titles.all(scope)))
      : byText;
    return ids.slice(0, limit).map((id) => {
      const { turns, cwd: _cwd, log: _log, ...summary } = this.#details(id);
      return { ...summary, match: bestMatch(words, summary.title, turns) };
    });
  }

  /** The newest sessions. */
  recent({ project, except, limit = 5 }: SessionQuery = {}): SessionSummary[] {
    return this.#database
      .prepare<object, Row>(
        `SELECT ${SUMMARY} FROM sessions WHERE ${IN_SCOPE} ORDER BY ended_at DESC LIMIT :limit`,
      )
      .all({ project: project ?? null, except: except ?? null, limit })
      .map((row) => this.#summary(row));
  }

  /** The session whose id starts with `id`. It throws if there is none, or more than one. */
  get(id: string, project?: string): SessionDetails {
    const found = this.#database
      .prepare<object, { id: number; sessionId: string }>(
        `SELECT id, session_id AS sessionId FROM sessions
         WHERE session_id >= :id AND session_id < :id || char(1114111) AND ${IN_SCOPE}
         ORDER BY session_id LIMIT 2`,
      )
      .all({ id: id.trim(), project: project ?? null, except: null });
    const [first] = found;
    if (!first) throw new Error(`No session${project ? ' of this project' : ''} has the id ${id}.`);
    if (found.length > 1 && first.sessionId !== id)
      throw new Error(`More than one session's id starts with "${id}". Give more of it.`);
    return this.#details(first.id);
  }

  #details(id: number): SessionDetails {
    const { record, log, ...row } = this.#database
      .prepare(`SELECT ${SUMMARY}, log, record FROM sessions JOIN records USING (id) WHERE id = ?`)
      .get(id) as Row & { log: string; record: string };
    const { cwd, turns }: SessionRecord = JSON.parse(record);
    return { ...this.#summary(row), cwd, log, turns: spokenTurns(turns) };
  }

  #summary(row: Row): SessionSummary {
    const { sessionId } = row;
    const neighbours = this.#database
      .prepare<object, (string | null)[]>(
        `SELECT (SELECT max(session_id) FROM sessions WHERE session_id < :sessionId),
                (SELECT min(session_id) FROM sessions WHERE session_id > :sessionId)`,
      )
      .raw()
      .get({ sessionId });
    let length = SHORT_ID_CHARS;
    const isShared = () => neighbours?.some((id) => id?.startsWith(sessionId.slice(0, length)));
    while (length < sessionId.length && isShared()) length++;
    return { ...row, shortId: sessionId.slice(0, length) };
  }

  /** The logs that are known to be a project's, read or not. */
  logsOf(project: string, roots: readonly string[]): string[] {
    new LogWatch(this.#database, Date.now()).look(roots, new Map());
    const paths = this.#database.prepare<[string], string>(
      'SELECT path FROM logs WHERE project = ?',
    );
    return paths.pluck().all(project);
  }

  /** Removes a project's sessions, and leaves none of their text in the file. */
  purge(project: string): void {
    const database = this.#database;
    const own = 'SELECT id FROM sessions WHERE project = ?';
    const remove = database.transaction(() => {
      for (const table of ['session_text', 'records', 'vectors', 'sessions'])
        database.prepare(`DELETE FROM ${table} WHERE rowid IN (${own})`).run(project);
      database.prepare('DELETE FROM logs WHERE project = ?').run(project);
      database.exec('DELETE FROM folders; DELETE FROM listings');
      this.#optimize();
    });
    remove.immediate();
    database.exec('VACUUM');
    database.pragma('wal_checkpoint(TRUNCATE)');
  }

  /** Removes the sessions from before a moment whose logs are gone. Their space is used again. */
  expire(before: number): void {
    const database = this.#database;
    const old = database.prepare<[number], string>('SELECT path FROM logs WHERE changed_at < ?');
    const isGone = (log: string) => !existsSync(parseSessionLog(log)?.file ?? log);
    const gone = old.pluck().all(before).filter(isGone);
    if (gone.length === 0) return;
    const listed = 'IN (SELECT value FROM json_each(?))';
    const remove = database.transaction(() => {
      const logs = JSON.stringify(gone);
      for (const table of ['session_text', 'vectors', 'sessions', 'records'])
        database
          .prepare(
            `DELETE FROM ${table} WHERE rowid IN (SELECT id FROM records WHERE log ${listed})`,
          )
          .run(logs);
      database.prepare(`DELETE FROM logs WHERE path ${listed}`).run(logs);
      database.exec('DELETE FROM folders; DELETE FROM listings');
    });
    remove.immediate();
  }

  close(): void {
    this.#database.close();
  }
}
