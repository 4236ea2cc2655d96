import { type Database, isDamage, openDatabase } from '@tf/store';
import { remember } from '../collections.ts';
import type { Listing } from '../files/scanner.ts';
import type { Facts } from '../parse/facts.ts';
import type { SkipReason } from '../types.ts';
import type { Outcome, Part } from './job.ts';
import { type Column, fromTerm, toTerm } from './terms.ts';

const SCHEMA = `
  CREATE TABLE files (
    id INTEGER PRIMARY KEY AUTOINCREMENT, file TEXT NOT NULL UNIQUE, stamp INTEGER NOT NULL,
    hash TEXT NOT NULL, skipped TEXT, symbolCount INTEGER NOT NULL, errorCount INTEGER NOT NULL
  );
  CREATE TABLE facts (id INTEGER PRIMARY KEY, links, symbols, expressions, "references");
  CREATE TABLE listings (policy TEXT PRIMARY KEY, folders TEXT NOT NULL);
  CREATE VIRTUAL TABLE terms USING fts5(
    defined, used, extended, words,
    content='', contentless_delete=1, detail=column, tokenize="ascii tokenchars '_$^'"
  );
  CREATE VIRTUAL TABLE vocabulary USING fts5vocab(terms, col);`;
const MAX_JOURNAL_BYTES = 16 * 2 ** 20;

export interface Details {
  file: string;
  hash: string;
  skipped: SkipReason | null;
  symbolCount: number;
  errorCount: number;
}

class GarbledError extends Error {}

export const isCorruption = (error: unknown): boolean =>
  error instanceof GarbledError ||
  isDamage(error) ||
  (error as { code?: unknown } | null)?.code === 'SQLITE_ERROR';

/** SQLite checks its own structures, but not the text in them. */
function parse<Value>(json: unknown): Value {
  try {
    return JSON.parse(json as string);
  } catch (cause) {
    throw new GarbledError('The index is garbled.', { cause });
  }
}

/** Each file's facts, and an index from names to the files that have them. */
export class Store {
  readonly #database: Database;
  readonly #statements = new Map<string, ReturnType<Database['prepare']>>();

  constructor(file: string, isDetached = false) {
    this.#database = openDatabase(file, { migrations: [SCHEMA], isDisposable: true, isDetached });
  }

  /** Changes when another process writes. */
  version(): unknown {
    return this.#sql('PRAGMA data_version').pluck().get([]);
  }

  /** The callback sees no writes by other processes. */
  snapshot<Result>(read: () => Result): Result {
    return this.#database.transaction(read)();
  }

  stamps(): [file: string, id: number, stamp: number][] {
    // One JSON text crosses into JavaScript several times faster than its rows would.
    const sql = 'SELECT json_group_array(json_array(file, id, stamp)) FROM files';
    return parse(this.#sql(sql).pluck().get([]));
  }

  details(file: string): Details | undefined {
    return this.#sql('SELECT * FROM files WHERE file = ?').get(file) as Details | undefined;
  }

  allDetails(): Details[] {
    return this.#sql('SELECT * FROM files ORDER BY file').all([]) as Details[];
  }

  part<Name extends Part>(id: number, part: Name): Facts[Name] {
    return parse(this.#sql(`SELECT "${part}" FROM facts WHERE id = ?`).pluck().get(id));
  }

  filesWith(column: Exclude<Column, 'words'>, name: string): number[] {
    return this.#match(`${column}: "${toTerm(name)}"`);
  }

  /** The words must be letters and digits. */
  filesWithWords(prefixes: readonly string[], joint: 'AND' | 'OR'): number[] {
    return this.#match(prefixes.map((word) => `words: "${word}"*`).join(` ${joint} `));
  }

  /** Every name in a column, with the number of files that have it. */
  vocabulary(column: Column): Map<string, number> {
    const rows = this.#sql('SELECT term, doc FROM vocabulary WHERE col = ?').raw().all(column);
    return new Map((rows as [string, number][]).map(([term, files]) => [fromTerm(term), files]));
  }

  listings(policy: string): Map<string, Listing> {
    const json = this.#sql('SELECT folders FROM listings WHERE policy = ?').pluck().get(policy);
    return new Map(parse<[string, Listing][]>(json ?? '[]'));
  }

  saveListings(policy: string, listings: ReadonlyMap<string, Listing>): void {
    this.#write(() => {
      this.#sql('DELETE FROM listings').run([]);
      this.#sql('INSERT INTO listings VALUES (?, ?)').run([policy, JSON.stringify([...listings])]);
    });
  }

  save(outcomes: readonly Outcome[]): void {
    this.#write(() => {
      for (const outcome of outcomes) this.#saveOne(outcome);
    });
  }

  remove(files: readonly string[]): void {
    this.#write(() => {
      for (const file of files) this.#removeOne(file);
    });
  }

  close(): void {
    this.#database.close();
  }

  #saveOne({ file, stamp, known, entry }: Outcome): void {
    const hash = entry ? entry.hash || null : known;
    const touched = this.#sql('UPDATE files SET stamp = ? WHERE file = ? AND hash = ?').run([
      stamp,
      file,
      hash,
    ]);
    if (!entry || touched.changes > 0) return;
    this.#removeOne(file);
    const { lastInsertRowid: id } = this.#sql(
      'INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?, ?)',
    ).run([file, stamp, entry.hash, entry.skipped, entry.symbolCount, entry.errorCount]);
    this.#sql('INSERT INTO facts VALUES (?, ?, ?, ?, ?)').run([
      id,
      entry.links,
      entry.symbols,
      entry.expressions,
      entry.references,
    ]);
    this.#sql(
      'INSERT INTO terms (rowid, defined, used, extended, words) VALUES (?, ?, ?, ?, ?)',
    ).run([BigInt(id), entry.defined, entry.used, entry.extended, entry.words]);
  }

  #removeOne(file: string): void {
    const id = this.#sql('SELECT id FROM files WHERE file = ?').pluck().get(file);
    if (id === undefined) return;
    for (const table of ['files', 'facts', 'terms'])
      this.#sql(`DELETE FROM ${table} WHERE rowid = ?`).run([id]);
  }

  #write(change: () => void): void {
    this.#database.exec(
      `PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = ${MAX_JOURNAL_BYTES}`,
    );
    this.#database.transaction(change).immediate();
  }

  #match(query: string): number[] {
    return this.#sql('SELECT rowid FROM terms WHERE terms MATCH ?').pluck().all(query) as number[];
  }

  #sql(sql: string) {
    return remember(this.#statements, sql, () => this.#database.prepare(sql));
  }
}
