import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import { type Database, openDatabase } from '@tf/store';
import type { Schedule } from '../prices/rates.ts';
import { AT, type FileUsage, WIDTH } from './file-usage.ts';

const MIGRATIONS = [
  `CREATE TABLE files (
     path TEXT PRIMARY KEY, stamp TEXT NOT NULL, labels TEXT NOT NULL, numbers BLOB NOT NULL
   );
   CREATE TABLE prices (model TEXT PRIMARY KEY, release TEXT NOT NULL, schedule TEXT NOT NULL);`,
];

interface FileRow {
  path: string;
  stamp: string;
  labels: string;
  numbers: Buffer;
}

function fromRow({ path, stamp, labels, numbers }: FileRow): FileUsage {
  const { bookmark, origins, limits, statement } = JSON.parse(labels);
  // A view needs its bytes to start on a multiple of eight.
  const { buffer, byteOffset, length } = numbers.byteOffset % 8 ? new Uint8Array(numbers) : numbers;
  const view = new Float64Array(buffer, byteOffset, length / 8);
  return { path, stamp, bookmark, origins, limits, statement, numbers: view };
}

function toRow({ path, stamp, numbers, ...labels }: FileUsage): FileRow {
  const bytes = Buffer.from(numbers.buffer, numbers.byteOffset, numbers.byteLength);
  return { path, stamp, labels: JSON.stringify(labels), numbers: bytes };
}

/**
 * One row for each log, which holds its numbers together with how far it was read. A row is
 * replaced whole, so whichever scan wrote it last, and wherever one was killed, it is true.
 */
export class UsageCache {
  readonly #database: Database;

  constructor(file: string) {
    this.#database = openDatabase(file, { migrations: MIGRATIONS });
    this.#database.pragma('synchronous = NORMAL');
    this.#database.pragma('cache_size = -512');
  }

  /** The files at or below a path, those that have since been deleted included. */
  under(root: string): FileUsage[] {
    const folder = root.endsWith(sep) ? root.slice(0, -1) : root;
    const afterSep = String.fromCharCode(sep.charCodeAt(0) + 1);
    return this.#database
      .prepare<string[], FileRow>('SELECT * FROM files WHERE path = ? OR (path > ? AND path < ?)')
      .all(root, folder + sep, folder + afterSep)
      .map(fromRow);
  }

  save(files: readonly FileUsage[]): void {
    if (files.length === 0) return;
    const put = this.#database.prepare(
      'INSERT OR REPLACE INTO files VALUES (:path, :stamp, :labels, :numbers)',
    );
    const putAll = this.#database.transaction(() => {
      for (const file of files) put.run(toRow(file));
    });
    putAll.immediate();
  }

  /** The prices that were looked up under this `release`. */
  prices(release: string): Map<string, Schedule> {
    const rows = this.#database
      .prepare<[string], [string, string]>('SELECT model, schedule FROM prices WHERE release = ?')
      .raw()
      .all(release);
    return new Map(rows.map(([model, schedule]) => [model, JSON.parse(schedule)]));
  }

  savePrices(release: string, schedules: ReadonlyMap<string, Schedule>): void {
    const put = this.#database.prepare('INSERT OR REPLACE INTO prices VALUES (?, ?, ?)');
    const putAll = this.#database.transaction(() => {
      for (const [model, schedule] of schedules) put.run(model, release, JSON.stringify(schedule));
    });
    putAll.immediate();
  }

  /** Removes the files at or below some paths, and leaves no trace of them. */
  forget(roots: readonly string[]): void {
    this.#database.pragma('secure_delete = ON');
    const remove = this.#database.prepare('DELETE FROM files WHERE path = ?');
    const removeAll = this.#database.transaction(() => {
      for (const { path } of roots.flatMap((root) => this.under(root))) remove.run(path);
    });
    removeAll.immediate();
  }

  /** Removes the logs that are gone and had no request since a moment. */
  expire(before: number): void {
    const paths = this.#database.prepare<[], string>('SELECT path FROM files').pluck().all();
    const isOld = ({ numbers }: FileUsage) =>
      numbers.every((value, at) => at % WIDTH !== AT || !(value >= before));
    this.forget(paths.filter((path) => !existsSync(path) && this.under(path).every(isOld)));
  }

  close(): void {
    this.#database.close();
  }
}
