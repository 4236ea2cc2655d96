import {
  closeSync,
  existsSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { codeOf, explained } from './failures.ts';
import { makePrivateFolder, OWNER_ONLY } from './files.ts';
import { exclusively } from './lock.ts';
import { pause } from './pause.ts';

export type Database = Sqlite.Database;

export interface DatabaseSchema {
  /** SQL that takes the database from each version to the next. Released ones never change. */
  migrations: readonly string[];
  /** All that it holds can be worked out again, so a damaged or newer file is simply replaced. */
  isDisposable?: boolean;
  /** Works on a copy in memory and saves nothing, for when the file is locked or cannot be written. */
  isDetached?: boolean;
}

/** SQLite's native module is missing, or was built for another Node. */
export class NoSqliteError extends Error {}

/** The file is damaged, or a later release wrote it. */
export class UnreadableDatabaseError extends Error {}

const BUSY_TIMEOUT_MS = 10_000;
const SIDE_FILES = ['-wal', '-shm'];
/** The bytes of the header that say which journal a file has. A database in memory can have no WAL. */
const JOURNAL_KIND = { from: 18, to: 20, rollback: 1 };

export const isDamage = (error: unknown): boolean =>
  /^SQLITE_(?:CORRUPT|NOTADB)/.test(codeOf(error)) ||
  (error instanceof UnreadableDatabaseError && isDamage(error.cause));

/** Loaded on first use, since the path that every tool call takes must load no native module. */
function connect(file: string | Buffer): Database {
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

/** SQLite does not wait its turn for this change, so processes that start together must. */
function turnOnWal(database: Database): void {
  const deadline = performance.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      database.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!codeOf(error).startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
      pause();
    }
  }
}

function migrate(database: Database, file: string, migrations: readonly string[]): void {
  const version = () => database.pragma('user_version', { simple: true }) as number;
  if (version() > migrations.length)
    throw new UnreadableDatabaseError(`${file} was written by a later tforge. Upgrade tforge.`);
  if (version() === migrations.length) return;
  turnOnWal(database);
  // The version is read again under the lock, as another process may have just migrated.
  const upgrade = database.transaction(() => {
    for (const sql of migrations.slice(version())) database.exec(sql);
    database.pragma(`user_version = ${migrations.length}`);
  });
  upgrade.immediate();
}

function connectToFile(file: string): Database {
  makePrivateFolder(dirname(file));
  // SQLite would create it readable by all, and gives its journal the same mode.
  if (!existsSync(file)) closeSync(openSync(file, 'a', OWNER_ONLY));
  return connect(file);
}

function connectToCopy(file: string): Database {
  const { from, to, rollback } = JOURNAL_KIND;
  const bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  return bytes.length < to ? openMemoryDatabase() : connect(bytes.fill(rollback, from, to));
}

function migrated(database: Database, file: string, migrations: readonly string[]): Database {
  try {
    migrate(database, file, migrations);
    return database;
  } catch (error) {
    database.close();
    if (!isDamage(error)) throw explained(file, error);
    throw new UnreadableDatabaseError(`${file} is damaged. Move it aside and try again.`, {
      cause: error,
    });
  }
}

/** Reads all of a table, and throws as SQLite does if that shows damage which a query would miss. */
export function assertSound(database: Database, table: string): void {
  const verdict = database.pragma(`quick_check(${table})`, { simple: true });
  if (verdict !== 'ok') throw Object.assign(new Error(String(verdict)), { code: 'SQLITE_CORRUPT' });
}

export function removeDatabase(file: string): void {
  for (const suffix of [...SIDE_FILES, '']) rmSync(file + suffix, { force: true });
}

/** Tells a file from one that later takes its name. */
export const identityOf = (file: string): bigint | undefined =>
  statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;

/**
 * Makes way for a new database, and returns where the damaged one now is. `identity` is that of the
 * file before it was opened: of processes that meet the same damage, only the first moves anything.
 */
export function setAside(file: string, identity: bigint | undefined): string | undefined {
  return exclusively(dirname(file), 'repair', () => {
    if (identity === undefined || identityOf(file) !== identity) return undefined;
    const aside = `${file}.damaged-${Date.now()}`;
    // The name is freed last, so that no journal of the next database is taken.
    for (const suffix of [...SIDE_FILES, ''].filter((one) => existsSync(file + one))) {
      renameSync(file + suffix, aside + suffix);
      // Its days until it expires count from now.
      utimesSync(aside + suffix, new Date(), new Date());
    }
    return aside;
  });
}

/** The files that `setAside` has made of a database. */
export const damagedCopiesOf = (file: string): string[] =>
  (existsSync(dirname(file)) ? readdirSync(dirname(file)) : [])
    .filter((name) => name.startsWith(`${basename(file)}.damaged-`))
    .map((name) => join(dirname(file), name));

/** Opens or creates a database that only its owner can read, in WAL mode and fully migrated. */
export function openDatabase(file: string, schema: DatabaseSchema): Database {
  const { migrations, isDisposable, isDetached } = schema;
  try {
    return migrated((isDetached ? connectToCopy : connectToFile)(file), file, migrations);
  } catch (error) {
    if (!isDisposable || !(error instanceof UnreadableDatabaseError)) throw error;
    if (isDetached) return migrated(openMemoryDatabase(), file, migrations);
    removeDatabase(file);
    return migrated(connectToFile(file), file, migrations);
  }
}
