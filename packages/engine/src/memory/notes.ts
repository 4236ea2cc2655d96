import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import {
  exportNotes,
  type Link,
  type Note,
  Notebook,
  type NoteDraft,
  type NoteFilter,
  type NoteKind,
  parseNotes,
  pathWithin,
  pinned,
  type Saved,
  withStaleness,
} from '@tf/memory';
import { damagedCopiesOf, readText, writeUserFile } from '@tf/store';
import type { Config } from '../config/schema.ts';
import { using } from './databases.ts';
import { writeNoteCopies } from './note-copies.ts';
import { type Place, placeOf } from './place.ts';
import { symbolsIn } from './symbols.ts';

export interface NoteInput {
  text: string;
  kind?: NoteKind;
  reason?: string;
  tags?: string[];
  /** Each is `path` or `path#symbol`, from the working folder. */
  links?: string[];
}

export const NOTES_FILE = '.tforge-notes.json';
const MAX_IMPORT_BYTES = 8 * 1024 * 1024;
const COMMAND_TIMEOUT_MS = 10_000;

/** An import leaves your own note alone, so what a colleague added to it is only in the file. */
const filledIn = (note: Note, shared?: NoteDraft): Note => ({
  ...note,
  reason: note.reason ?? shared?.reason,
  tags: note.tags.length > 0 ? note.tags : (shared?.tags ?? []),
  links: note.links.length > 0 ? note.links : (shared?.links ?? []),
});

/** The notes of the project that a folder is in. Every method returns plain data. */
export class ProjectNotes {
  readonly place: Place;

  constructor(
    private readonly cwd: string,
    private readonly config: Config,
  ) {
    this.place = placeOf(cwd);
  }

  get exist(): boolean {
    return existsSync(this.place.notesFile) || existsSync(this.place.notesBackup);
  }

  open<T>(work: (notebook: Notebook) => T | Promise<T>, isReading = false): Promise<T> {
    const { place } = this;
    const { notesFile: file, notesBackup: backupFile } = place;
    const onChange = (notes: Note[]) => writeNoteCopies(place, notes);
    const open = (isDetached: boolean) => new Notebook(file, { onChange, backupFile, isDetached });
    const canRebuild = existsSync(backupFile);
    return using({ file, title: 'the notes', open, canRebuild, isReading }, work);
  }

  /** For work that changes no note. It goes on where the database is locked or cannot be written. */
  read<T>(work: (notebook: Notebook) => T | Promise<T>): Promise<T> {
    return this.open(work, true);
  }

  checked(notes: readonly Note[]): Promise<Note[]> {
    return Promise.all(notes.map((note) => withStaleness(note, symbolsIn(this.place.worktree))));
  }

  #fileOf(path: string): string {
    const file = pathWithin(this.place.worktree, resolve(this.cwd, path));
    if (!file) throw new Error(`${path} is not a path inside this project.`);
    return file;
  }

  #linkTo(target: string): Promise<Link> {
    const at = existsSync(resolve(this.cwd, target)) ? -1 : target.lastIndexOf('#');
    const [path, symbol] = at < 0 ? [target] : [target.slice(0, at), target.slice(at + 1)];
    const file = this.#fileOf(path);
    if (!existsSync(resolve(this.cwd, path))) throw new Error(`${path} does not exist.`);
    return pinned({ file, symbol }, symbolsIn(this.place.worktree));
  }

  /** Runs the user's command on a guardrail. The note is saved whatever comes of that. */
  #announce(note: Note): string | undefined {
    const [program, ...args] = this.config.memory.notes.onCritical;
    if (!program || note.kind !== 'guardrail') return undefined;
    const { error, status } = spawnSync(program, args, {
      input: JSON.stringify({ ...note, project: this.place.root }),
      stdio: ['pipe', 'ignore', 'ignore'],
      timeout: COMMAND_TIMEOUT_MS,
      windowsHide: true,
    });
    if (status === 0) return undefined;
    return `The memory.notes.onCritical command failed: ${error?.message ?? `exit code ${status}`}.`;
  }

  async remember(input: NoteInput, supersedes?: number): Promise<Saved & { warning?: string }> {
    const links = await Promise.all((input.links ?? []).map((target) => this.#linkTo(target)));
    const saved = await this.open((notebook) => notebook.add({ ...input, links }, supersedes));
    return { ...saved, warning: saved.isMerged ? undefined : this.#announce(saved.note) };
  }

  /** An edit vouches for the note as the code is now, so it is no longer stale. */
  edit(id: number, changes: Partial<NoteInput>): Promise<Note> {
    const textOf = symbolsIn(this.place.worktree);
    const renewed = async (link: Link) =>
      link.symbol && (await textOf(link.file, link.symbol)) ? pinned(link, textOf) : link;
    return this.open(async (notebook) => {
      const links =
        changes.links?.map((to) => this.#linkTo(to)) ?? notebook.get(id).links.map(renewed);
      return withStaleness(
        notebook.edit(id, { ...changes, links: await Promise.all(links) }),
        textOf,
      );
    });
  }

  /** The file that a rebuild set aside may hold the note too, and the backup has all the others. */
  async forget(id: number): Promise<Note> {
    const note = await this.open((notebook) => notebook.forget(id));
    for (const copy of damagedCopiesOf(this.place.notesFile)) rmSync(copy, { force: true });
    return note;
  }

  /** Reading a note counts as a use of it. */
  show(id: number): Promise<Note> {
    return this.read((notebook) => {
      notebook.use([id]);
      return withStaleness(notebook.get(id), symbolsIn(this.place.worktree));
    });
  }

  async list({ file, ...filter }: NoteFilter = {}): Promise<Note[]> {
    if (!this.exist) return [];
    const wanted = { ...filter, file: file && this.#fileOf(file) };
    return this.checked(await this.read((notebook) => notebook.list(wanted)));
  }

  #pathOf(path?: string): string {
    return path ? resolve(this.cwd, path) : resolve(this.place.worktree, NOTES_FILE);
  }

  #read(file: string) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error(`${file} is a folder. Name a file.`);
    if ((stats?.size ?? 0) > MAX_IMPORT_BYTES)
      throw new Error(`${file} is over 8 MiB, which is too large for notes.`);
    const text = readText(file);
    return text === undefined ? undefined : parseNotes(text, file);
  }

  /** It refuses to overwrite notes that are not here, such as a colleague's, unless forced. */
  async export(path?: string, isForced = false): Promise<{ file: string; count: number }> {
    const file = this.#pathOf(path);
    const notes = await this.read((notebook) => {
      const shared = (isForced ? undefined : this.#read(file)) ?? [];
      const twins = shared.map((draft) => [notebook.twinOf(draft)?.id, draft] as const);
      const lost = twins.filter(([id]) => id === undefined).length;
      if (lost > 0)
        throw new Error(
          `${file} holds notes that are not here (${lost}). Import it first, or add --force to drop them.`,
        );
      const sharedAs = new Map(twins);
      return notebook.list().map((note) => filledIn(note, sharedAs.get(note.id)));
    });
    writeUserFile(file, exportNotes(notes));
    return { file, count: notes.length };
  }

  async import(path?: string): Promise<{ file: string; added: Note[]; known: number }> {
    const file = this.#pathOf(path);
    const drafts = this.#read(file);
    if (!drafts) throw new Error(`${file} does not exist.`);
    const origin = pathWithin(this.place.worktree, file) ?? basename(file);
    const added = await this.open((notebook) => notebook.import(drafts, origin));
    return { file, added, known: drafts.length - added.length };
  }
}
