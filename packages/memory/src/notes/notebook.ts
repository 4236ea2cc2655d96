import { assertSound, type Database, ifWritable, openDatabase } from '@tf/store';
import { indexed, queryTerms } from '../full-text.ts';
import { type Embedder, fuse, nearest } from '../vectors.ts';
import { readBackup, writeBackup } from './backup.ts';
import { fingerprintOf, type Relation, relationOf } from './compare.ts';
import { type Content, contentOf } from './draft.ts';
import { areOpposed, merged } from './merge.ts';
import { type Note, type NoteDraft, type NoteKind, standing } from './note.ts';
import { MIGRATIONS } from './schema.ts';

export interface Saved {
  note: Note;
  /** An earlier note said the same, and took in what was new. */
  isMerged: boolean;
  related: { relation: Relation; note: Note }[];
}

export interface NoteFilter {
  kind?: NoteKind;
  tag?: string;
  file?: string;
  withSuperseded?: boolean;
}

export interface NotebookOptions {
  now?(): number;
  /** Hears the notes in force after each change, while no other writer can make one. */
  onChange?(notes: Note[]): void;
  /** A plain file that gets every note at each change, and gives back those that the database lost. */
  backupFile?: string;
  /** Works on a copy in memory, and saves nothing. */
  isDetached?: boolean;
}

const COLUMNS = `id, kind, notes.text, notes.reason, tags, links, origin, created_at AS createdAt,
  updated_at AS updatedAt, uses, used_at AS usedAt, superseded_by AS supersededBy`;
const CANDIDATES = 50;
/** A note that stands lower than this has faded, and is found only if it clearly matches best. */
const FADED = 0.1;
const CLEARLY = 1.5;

type Row = Omit<Note, 'tags' | 'links'> & { tags: string; links: string };

type Version = Pick<Note, 'id' | 'updatedAt'>;

const versionsOf = (notes: readonly Version[]): string =>
  notes
    .map(({ id, updatedAt }) => `${id}@${updatedAt}`)
    .sort()
    .join();

function noteOf(row: Row): Note {
  const present = Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null));
  return { ...(present as Row), tags: JSON.parse(row.tags), links: JSON.parse(row.links) };
}

/** One project's notes. A change is on disk when its method returns. */
export class Notebook {
  readonly #database: Database;
  readonly #now: () => number;
  readonly #options: NotebookOptions;

  constructor(file: string, options: NotebookOptions = {}) {
    const { now = Date.now, backupFile, isDetached } = options;
    this.#database = openDatabase(file, { migrations: MIGRATIONS, isDetached });
    this.#now = now;
    this.#options = isDetached ? {} : options;
    try {
      this.#database.pragma('synchronous = FULL');
      this.#database.pragma('secure_delete = ON');
      if (backupFile) this.#reconcile(backupFile);
    } catch (error) {
      this.close();
      throw error;
    }
  }

  #change<T>(work: () => T): T {
    const { onChange, backupFile } = this.#options;
    const change = this.#database.transaction(() => {
      // A table that had quietly lost rows would take them out of the backup too.
      if (backupFile) assertSound(this.#database, 'notes');
      const result = work();
      if (backupFile) writeBackup(backupFile, this.#select(''));
      onChange?.(this.list());
      return result;
    });
    return change.immediate();
  }

  /** Ids are never used again, so a note with a later one than the database has given out was lost. */
  #reconcile(backupFile: string): void {
    const lastId = () =>
      Number(this.#database.prepare('SELECT max(seq) FROM sqlite_sequence').pluck().get());
    const lostOf = (notes: Note[], last = lastId()) => notes.filter(({ id }) => id > last);
    const saved = readBackup(backupFile);
    const restore = () => this.#change(() => this.#restore(lostOf(readBackup(backupFile))));
    if (lostOf(saved).length > 0) restore();
    // A writer that was killed, or one of a release with no backup, changed only one of the two.
    else if (versionsOf(saved) !== versionsOf(this.#versions())) ifWritable(restore);
  }

  #versions(): Version[] {
    return this.#database
      .prepare<[], Version>('SELECT id, updated_at AS updatedAt FROM notes')
      .all();
  }

  #restore(notes: readonly Note[]): void {
    const setHistory = this.#database.prepare(
      `UPDATE notes SET created_at = ?, updated_at = ?, uses = ?, used_at = ?,
         superseded_by = (SELECT id FROM notes WHERE id = ?) WHERE id = ?`,
    );
    for (const note of notes) this.#put(note, note.id);
    for (const { createdAt, updatedAt, uses, usedAt = null, supersededBy = null, id } of notes)
      setHistory.run(createdAt, updatedAt, uses, usedAt, supersededBy, id);
  }

  #select(condition: string, ...values: unknown[]): Note[] {
    const rows = this.#database.prepare<unknown[], Row>(
      `SELECT ${COLUMNS} FROM notes ${condition}`,
    );
    return rows.all(...values).map(noteOf);
  }

  #write(draft: NoteDraft, id?: number): Note {
    return this.#put(contentOf(draft), id);
  }

  #put(content: Content, id?: number): Note {
    const { text, reason = null, origin = null, tags, links } = content;
    const written = this.#database
      .prepare(
        `INSERT INTO notes (id, fingerprint, kind, text, reason, tags, links, origin, created_at, updated_at)
         VALUES (:id, :fingerprint, :kind, :text, :reason, :tags, :links, :origin, :now, :now)
         ON CONFLICT (id) DO UPDATE SET fingerprint = :fingerprint, kind = :kind, text = :text,
           reason = :reason, tags = :tags, links = :links, origin = :origin, updated_at = :now
         RETURNING id`,
      )
      .pluck()
      .get({
        ...content,
        id: id ?? null,
        fingerprint: fingerprintOf(text),
        reason,
        origin,
        tags: JSON.stringify(tags),
        links: JSON.stringify(links),
        now: this.#now(),
      }) as number;
    const labels = [
      content.kind,
      ...tags,
      ...links.flatMap(({ file, symbol = '' }) => [file, symbol]),
    ];
    this.#database
      .prepare('INSERT OR REPLACE INTO note_text (rowid, text, reason, labels) VALUES (?, ?, ?, ?)')
      .run(BigInt(written), indexed([text]), indexed([reason ?? '']), indexed(labels));
    return this.get(written);
  }

  /** The note, in force or not, that says the same as a draft. */
  twinOf(draft: NoteDraft): Note | undefined {
    return this.#select(
      'WHERE fingerprint = ? ORDER BY superseded_by',
      fingerprintOf(draft.text),
    ).find((note) => !areOpposed(note, draft));
  }

  #supersede(id: number, by: number | null): void {
    this.#database.prepare('UPDATE notes SET superseded_by = ? WHERE id = ?').run(by, id);
  }

  /** Saves a note, or merges it into one that says the same. `supersedes` retires an older one. */
  add(draft: NoteDraft, supersedes?: number): Saved {
    const content = contentOf(draft);
    const saved = this.#change(() => {
      const retired = supersedes === undefined ? undefined : this.get(supersedes);
      const twin = this.twinOf({ ...content, kind: draft.kind });
      if (twin) this.#supersede(twin.id, null);
      const note = this.#write(twin ? merged(twin, content) : content, twin?.id);
      if (retired && retired.id !== note.id) this.#supersede(retired.id, note.id);
      return { note, isMerged: twin !== undefined };
    });
    const related = this.#matching(content.text).flatMap(({ note }): Saved['related'][0] | [] => {
      const relation = note.id !== saved.note.id && relationOf(content.text, note.text);
      const isOpposed = relation === 'similar' && areOpposed(note, saved.note);
      return relation ? { relation: isOpposed ? 'contradicts' : relation, note } : [];
    });
    return { ...saved, related: related.slice(0, 3) };
  }

  /**
   * Adds notes from elsewhere, all or none, and returns the new ones. A note that is here already
   * stays as it is, unless it came from the same place and has not been edited since.
   */
  import(drafts: readonly NoteDraft[], origin: string): Note[] {
    const contents = drafts.map((draft) => contentOf({ ...draft, origin }));
    const keepTime = this.#database.prepare(
      'UPDATE notes SET updated_at = created_at WHERE id = ?',
    );
    return this.#change(() => {
      const added: number[] = [];
      const written = new Set<number>();
      for (const content of contents) {
        const twin = this.twinOf(content);
        if (twin && (twin.origin !== origin || twin.updatedAt !== twin.createdAt)) continue;
        const isRepeat = twin && written.has(twin.id);
        const { id } = this.#write(isRepeat ? merged(twin, content) : content, twin?.id);
        keepTime.run(id);
        written.add(id);
        if (!twin) added.push(id);
      }
      return added.map((id) => this.get(id));
    });
  }

  edit(id: number, changes: Partial<NoteDraft>): Note {
    const given = Object.entries(changes).filter(([, value]) => value !== undefined);
    return this.#change(() => this.#write({ ...this.get(id), ...Object.fromEntries(given) }, id));
  }

  /** Deletes a note for good. One that it superseded is in force again. */
  forget(id: number): Note {
    return this.#change(() => {
      const note = this.get(id);
      this.#database.prepare('DELETE FROM notes WHERE id = ?').run(id);
      this.#database.prepare('DELETE FROM note_text WHERE rowid = ?').run(id);
      return note;
    });
  }

  get(id: number): Note {
    const [note] = this.#select('WHERE id = ?', id);
    if (!note) throw new Error(`This project has no note ${id}. \`tforge notes\` lists them.`);
    return note;
  }

  /** The notes in force, those that stand highest first. */
  list({ kind, tag, file, withSuperseded }: NoteFilter = {}): Note[] {
    const now = this.#now();
    return this.#select(withSuperseded ? '' : 'WHERE superseded_by IS NULL')
      .filter((note) => !kind || note.kind === kind)
      .filter((note) => !tag || note.tags.includes(tag.toLowerCase()))
      .filter((note) => !file || note.links.some((link) => link.file === file))
      .sort((a, b) => standing(b, now) - standing(a, now) || b.id - a.id);
  }

  #matching(words: string): { note: Note; relevance: number }[] {
    const match = queryTerms(words).join(' OR ');
    if (!match) return [];
    return this.#database
      .prepare<[string], Row & { relevance: number }>(
        `SELECT ${COLUMNS}, -bm25(note_text, 2, 1, 1.5) AS relevance
         FROM note_text CROSS JOIN notes ON id = note_text.rowid
         WHERE note_text MATCH ? AND superseded_by IS NULL ORDER BY relevance DESC LIMIT ${CANDIDATES}`,
      )
      .all(match)
      .map(({ relevance, ...row }) => ({ note: noteOf(row), relevance }));
  }

  /** The notes that best match some words, by relevance, kind, recency and use. */
  async search(
    words: string,
    { limit = 5, embedder }: { limit?: number; embedder?: Embedder } = {},
  ) {
    const now = this.#now();
    const found = this.#matching(words);
    const isFaded = ({ note }: { note: Note }) => standing(note, now) < FADED;
    const bestUnfaded = found.find((one) => !isFaded(one))?.relevance ?? 0;
    const byText = found
      .filter((one) => !isFaded(one) || one.relevance > bestUnfaded * CLEARLY)
      .map(({ note, relevance }) => ({
        id: note.id,
        score: relevance * Math.max(FADED, standing(note, now)),
      }))
      .sort((a, b) => b.score - a.score)
      .map(({ id }) => id);
    const ids = embedder
      ? fuse(byText, await nearest(this.#database, embedder, words, this.list()))
      : byText;
    return ids.slice(0, limit).map((id) => this.get(id));
  }

  /** These notes were put to use, which lifts them and keeps them from fading. */
  use(ids: readonly number[]): void {
    if (ids.length === 0) return;
    this.#database
      .prepare(
        'UPDATE notes SET uses = uses + 1, used_at = ? WHERE id IN (SELECT value FROM json_each(?))',
      )
      .run(this.#now(), JSON.stringify(ids));
  }

  close(): void {
    this.#database.close();
  }
}
