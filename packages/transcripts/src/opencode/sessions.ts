import { existsSync } from 'node:fs';
import { isDatabase, openDatabase } from './database.ts';

// A session has no file of its own, so its log is named by the database and its id.

export const sessionLog = (database: string, id: string): string => `${database}#${id}`;

/** Undefined for any other host's log. */
export function parseSessionLog(log: string): { file: string; id: string } | undefined {
  const [, file = '', id = ''] = /^(.+)#(\w+)$/.exec(log) ?? [];
  return isDatabase(file) ? { file, id } : undefined;
}

export interface StoredSession {
  log: string;
  cwd: string;
  changedAt: number;
}

const SESSIONS = `SELECT id, directory AS cwd, max(time_updated, coalesce((
    SELECT time_updated FROM message WHERE session_id = session.id ORDER BY time_created DESC LIMIT 1
  ), 0)) AS changedAt FROM session WHERE parent_id IS NULL`;

/** The main conversations at a path, if it is OpenCode's database. */
export function storedSessions(path: string): StoredSession[] {
  if (!isDatabase(path) || !existsSync(path)) return [];
  const database = openDatabase(path);
  try {
    const rows = database.prepare<[], Omit<StoredSession, 'log'> & { id: string }>(SESSIONS).all();
    return rows.map(({ id, ...row }) => ({ ...row, log: sessionLog(path, id) }));
  } finally {
    database.close();
  }
}
