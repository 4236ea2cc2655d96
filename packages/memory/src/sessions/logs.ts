import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '@tf/store';
import { folderOfLog, kindOfEntry, storedSessions } from '@tf/transcripts/sessions';
import { projectOf } from '../project.ts';
import { DAY } from '../text.ts';

export interface Log {
  path: string;
  /** Null until it is known. */
  project: string | null;
  changed_at: number;
  size: number;
}

/** Looking at every log would be most of a search, so older ones are looked at once a day. */
const WATCHED_LOGS = 300;
/** A folder can change twice within one tick of its clock. */
const SETTLING_MS = 2000;
/** A link may lead in a circle. */
const MAX_DEPTH = 8;

/** A log that is gone or out of reach has nothing new to give. */
function ifReachable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    const { syscall, name } = error as NodeJS.ErrnoException;
    if (!syscall && name !== 'SqliteError') throw error;
    return undefined;
  }
}

const statOf = (path: string) => ifReachable(() => statSync(path, { throwIfNoEntry: false }));

/** The names that an earlier listing lacks. Both are sorted, which spares building a set. */
function newIn(names: readonly string[], listing: string): string[] {
  const old = listing.split('/');
  let at = 0;
  return names.filter((name) => {
    while ((old[at] ?? name) < name) at++;
    return old[at] !== name;
  });
}

/** Keeps the `logs` table true to the hosts' folders, and marks the logs that have grown. */
export class LogWatch {
  readonly #found: Log[] = [];
  readonly #listed: [path: string, parent: string | null, changedAt: number][] = [];
  readonly #listings: [path: string, names: string][] = [];
  readonly #projects = new Map<string, string>();

  constructor(
    private readonly database: Database,
    private readonly now: number,
  ) {}

  /** `known` are logs whose project the caller is sure of. */
  look(roots: readonly string[], known: ReadonlyMap<string, string>): void {
    const { database, now } = this;
    this.#walk(roots);
    const sweptAt = database.prepare('SELECT max(at) FROM sweeps').pluck().get() as number | null;
    const isSweep = Math.abs(now - (sweptAt ?? 0)) > DAY;
    const watched = database
      .prepare<[number], Log>('SELECT * FROM logs ORDER BY changed_at DESC LIMIT ?')
      .all(isSweep ? -1 : WATCHED_LOGS);
    for (const log of watched) this.#check(log.path, log.project, log);
    const byPath = database.prepare<[string], Log>('SELECT * FROM logs WHERE path = ?');
    for (const [path, project] of known) this.#check(path, project, byPath.get(path));
    const stored = roots.flatMap((root) => ifReachable(() => storedSessions(root)) ?? []);
    for (const { log: path, cwd, changedAt } of stored) {
      if (byPath.get(path)?.changed_at === changedAt) continue;
      this.#found.push({ path, project: this.#projectOf(cwd), changed_at: changedAt, size: 0 });
    }
    if (isSweep || this.#found.length + this.#listed.length > 0) this.#save(isSweep);
  }

  #check(path: string, project: string | null, before?: Log): void {
    const stats = statOf(path);
    if (!stats?.isFile()) return;
    const isSame = stats.size === before?.size && stats.mtimeMs === before.changed_at;
    if (isSame && project === before.project) return;
    this.#found.push({ path, project, changed_at: stats.mtimeMs, size: stats.size });
  }

  #walk(roots: readonly string[]): void {
    type Folder = { path: string; parent: string | null; changed_at: number };
    const stored = this.database.prepare<[], Folder>('SELECT * FROM folders').all();
    const times = new Map(stored.map(({ path, changed_at }) => [path, changed_at]));
    const children = new Map<string | null, string[]>();
    for (const { path, parent } of stored) {
      if (!children.get(parent)?.push(path)) children.set(parent, [path]);
    }
    const visit = (folder: string, parent: string | null, depth: number) => {
      const stats = statOf(folder);
      if (!stats?.isDirectory() || depth > MAX_DEPTH) return;
      const isSame = times.get(folder) === stats.mtimeMs;
      const isSettled = Math.abs(this.now - stats.mtimeMs) > SETTLING_MS;
      if (!isSame) this.#listed.push([folder, parent, isSettled ? stats.mtimeMs : 0]);
      const inner = new Set([
        ...(children.get(folder) ?? []),
        ...(isSame ? [] : this.#list(folder)),
      ]);
      for (const child of inner) visit(child, folder, depth + 1);
    };
    for (const root of roots) visit(root, null, 0);
  }

  /** Takes in a folder's new logs, and returns the new folders in it. */
  #list(folder: string): string[] {
    const names = ifReachable(() => readdirSync(folder)) ?? [];
    const listing = this.database.prepare('SELECT names FROM listings WHERE path = ?').pluck();
    const added = newIn(names.sort(), (listing.get(folder) as string | undefined) ?? '');
    if (added.length > 0) this.#listings.push([folder, names.join('/')]);
    const pathsOf = (kind: string) =>
      added.filter((name) => kindOfEntry(name) === kind).map((name) => join(folder, name));
    const isKnown = this.database.prepare('SELECT 1 FROM logs WHERE path = ?');
    for (const path of pathsOf('log'))
      if (!isKnown.get(path)) this.#check(path, this.#projectOfLog(path));
    return pathsOf('folder');
  }

  #projectOfLog(path: string): string | null {
    const cwd = ifReachable(() => folderOfLog(path));
    return cwd ? this.#projectOf(cwd) : null;
  }

  #projectOf(cwd: string): string {
    const project = this.#projects.get(cwd) ?? projectOf(cwd).root;
    this.#projects.set(cwd, project);
    return project;
  }

  #save(isSweep: boolean): void {
    const { database } = this;
    const putLog = database.prepare(
      'INSERT OR REPLACE INTO logs VALUES (:path, :project, :changed_at, :size, 0)',
    );
    const putFolder = database.prepare('INSERT OR REPLACE INTO folders VALUES (?, ?, ?)');
    const putListing = database.prepare('INSERT OR REPLACE INTO listings VALUES (?, ?)');
    const save = database.transaction(() => {
      for (const log of this.#found) putLog.run(log);
      for (const folder of this.#listed) putFolder.run(folder);
      for (const listing of this.#listings) putListing.run(listing);
      if (!isSweep) return;
      database.exec('DELETE FROM sweeps');
      database.prepare('INSERT INTO sweeps VALUES (?)').run(this.now);
    });
    save.immediate();
  }
}
