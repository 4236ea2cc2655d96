import { closeSync, existsSync, openSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { makePrivateFolder, OWNER_ONLY } from './files.ts';

export type Database = Sqlite.Database;

export interface DatabaseSchema {
  /** SQL that takes the database from each version to the next. Released ones never change. */
  migrations: readonly string[];
  /** All that it holds can be worked out again, so a damaged or newer file is simply replaced. */
  isDisposable?: boolean;
}

/** SQLite's native module is missing, or was built for another Node. */
export class NoSqliteError extends Error {}

/** The file is damaged, or a later release wrote it. */
export class UnreadableDatabaseError extends Error {}

const BUSY_TIMEOUT_MS = 30_000;

export const isDamage = (error: unknown): boolean =>
  /^SQLITE_(?:CORRUPT|NOTADB)/.test(String((error as { code?: unknown } | null)?.code));

/** Loaded on first use, since the path that every tool call takes must load no native module. */
function connect(file: string): Database {
  try {
    const Driver: typeof Sqlite = createRequire(import.meta.url)('better-sqlite3');
    return new Driver(file, { timeout: BUSY_TIMEOUT_MS });
  } catch (error) {
    if ((error as Error).name === 'SqliteError') throw error;
    throw new NoSqliteError(
      'SQLite (better-sqlite3) could not be loaded. Install tforge again with npm, ' +
        'with install scripts allowed, and run `tforge init`.',
      { cause: error },
    );
  }
}

/** A database that is gone when it is closed. */
export const openMemoryDatabase = (): Database => connect(':memory:');

function migrate(database: Database, file: string, migrations: readonly string[]): void {
  const version = () => database.pragma('user_version', { simple: true }) as number;
  if (version() > migrations.length)
    throw new UnreadableDatabaseError(`${file} was written by a later tforge. Upgrade tforge.`);
  if (version() === migrations.length) return;
  database.pragma('journal_mode = WAL');
  // The version is read again under the lock, as another process may have just migrated.
  const upgrade = database.transaction(() => {
    for (const sql of migrations.slice(version())) database.exec(sql);
    database.pragma(`user_version = ${migrations.length}`);
  });
  upgrade.immediate();
}

function open(file: string, migrations: readonly string[]): Database {
  makePrivateFolder(dirname(file));
  // SQLite would create it readable by all, and gives its journal the same mode.
  if (!existsSync(file)) closeSync(openSync(file, 'a', OWNER_ONLY));
  const database = connect(file);
  try {
    migrate(database, file, migrations);
    return database;
  } catch (error) {
    database.close();
    if (!isDamage(error)) throw error;
    throw new UnreadableDatabaseError(`${file} is damaged. Move it aside and try again.`, {
      cause: error,
    });
  }
}

export function removeDatabase(file: string): void {
  for (const suffix of ['', '-wal', '-shm']) rmSync(file + suffix, { force: true });
}

/** Opens or creates a database that only its owner can read, in WAL mode and fully migrated. */
export function openDatabase(file: string, { migrations, isDisposable }: DatabaseSchema): Database {
  try {
    return open(file, migrations);
  } catch (error) {
    if (!isDisposable || !(error instanceof UnreadableDatabaseError)) throw error;
    removeDatabase(file);
    return open(file, migrations);
  }
}
