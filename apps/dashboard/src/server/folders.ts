import { projectOf } from '@tf/memory';
import { HTTPException } from 'hono/http-exception';
import { type Folder, folderAt } from '../folder.ts';
import type { Lanes } from './lanes.ts';

/** The projects that may be looked at: those that `ui` was run in, and those of recorded sessions. */
export class Folders {
  readonly #opened = new Map<string, Folder>();
  #recorded: Folder[] = [];
  #latest: Folder;

  constructor(
    private readonly lanes: Lanes,
    cwd: string,
  ) {
    this.#latest = this.open(cwd);
  }

  open(cwd: string): Folder {
    this.#latest = folderAt(projectOf(cwd).worktree);
    this.#opened.set(this.#latest.id, this.#latest);
    return this.#latest;
  }

  /** The one that `ui` was last run in comes first. */
  async list(): Promise<Folder[]> {
    this.#recorded = JSON.parse((await this.lanes.ask('folders', {}, this.#latest.root)).json);
    const all = [this.#latest, ...this.#opened.values(), ...this.#recorded];
    return [...new Map(all.map((folder) => [folder.id, folder])).values()];
  }

  async rootOf(id = this.#latest.id): Promise<string> {
    const isIt = (folder: Folder) => folder.id === id;
    const known =
      this.#opened.get(id) ?? this.#recorded.find(isIt) ?? (await this.list()).find(isIt);
    if (known) return known.root;
    throw new HTTPException(404, { message: 'That project is not known. Run `tforge ui` in it.' });
  }
}
