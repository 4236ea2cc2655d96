import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import {
  type Charge,
  type ChargeSink,
  count,
  nameOr,
  type Origin,
  projectSlug,
} from '../charges/charge.ts';
import { type MessageInfo, toUsage } from './messages.ts';

/** OpenCode keeps all its sessions in one SQLite file. */
export const isDatabase = (file: string): boolean => /(?:^|[\\/])opencode(?:-\w+)?\.db$/.test(file);

export interface SessionRow {
  session: string;
  parent: string | null;
  directory: string;
}

export interface MessageRow {
  id: string;
  data: string;
}

export function openDatabase(file: string): Sqlite.Database {
  const Driver: typeof Sqlite = createRequire(import.meta.url)('better-sqlite3');
  return new Driver(file, { readonly: true, fileMustExist: true });
}

/** Undefined for a row that is damaged. */
export function dataOf<T>({ data }: { data: string }): T | undefined {
  try {
    return JSON.parse(data) ?? undefined;
  } catch {
    return undefined;
  }
}

export function chargeOf(
  { session, parent, directory }: SessionRow,
  info: MessageInfo,
): Charge | undefined {
  if (info.role !== 'assistant' || !info.tokens) return undefined;
  const origin: Origin = {
    agent: 'opencode',
    project: projectSlug(directory),
    sessionId: parent ?? session,
    model: nameOr(info.modelID, 'unknown'),
    ...(parent && { subagentId: session, subagent: nameOr(info.agent, 'subagent') }),
  };
  const [at, usage] = [count(info.time?.created), toUsage(info)];
  // A fork copies its parent's messages under new ids, with their times and counts.
  const id = `opencode ${at} ${Object.values(usage)}`;
  return { id, at, origin, usage, reasoning: count(info.tokens.reasoning), searches: 0 };
}

const MESSAGES = `SELECT m.id, m.data, s.id AS session, s.parent_id AS parent, s.directory
  FROM message m JOIN session s ON s.id = m.session_id ORDER BY s.time_created, m.rowid`;

/** Reads every charge, and returns how many rows were damaged. */
export function readDatabaseCharges(file: string, sink: ChargeSink): number {
  const database = openDatabase(file);
  let skipped = 0;
  try {
    for (const row of database.prepare<[], MessageRow & SessionRow>(MESSAGES).iterate()) {
      const info = dataOf<MessageInfo>(row);
      const charge = info && chargeOf(row, info);
      if (charge) sink.charge(charge);
      if (!info) skipped++;
    }
    return skipped;
  } finally {
    database.close();
  }
}
