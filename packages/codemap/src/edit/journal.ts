import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { exclusively, writePrivate } from '@tf/store';
import type { Change } from './commit.ts';
import { EditError } from './types.ts';

const EDITS_KEPT = 50;
const FILE_NAME = /^(\d{10})-(\w+)\.json$/;

/** The texts before and after a project's latest edits, in the order in which they were made. */
export class Journal {
  constructor(private readonly folder: string) {}

  /** Two processes that both checked a file and then wrote it would lose the first one's edit. */
  exclusively<Result>(write: () => Result): Result {
    return exclusively(this.folder, 'edit', write);
  }

  #entries() {
    const names = existsSync(this.folder) ? readdirSync(this.folder).sort() : [];
    return names.flatMap((name) => {
      const [, order, id] = FILE_NAME.exec(name) ?? [];
      return id ? [{ id, order: Number(order), path: join(this.folder, name) }] : [];
    });
  }

  /** Returns the id by which it can be undone. */
  add(changes: readonly Change[]): string {
    const entries = this.#entries();
    const order = String((entries.at(-1)?.order ?? 0) + 1).padStart(10, '0');
    const id = randomBytes(3).toString('hex');
    const file = join(this.folder, `${order}-${id}.json`);
    writePrivate(file, JSON.stringify(changes), { isDurable: true });
    for (const { path } of entries.slice(0, 1 - EDITS_KEPT)) rmSync(path, { force: true });
    return id;
  }

  /** One edit, or the latest. */
  get(id?: string): { id: string; changes: Change[] } {
    const entry = this.#entries().findLast((one) => id === undefined || one.id === id);
    if (!entry)
      throw new EditError(`There is no edit ${id ? `${id} ` : ''}to undo in this project.`);
    return { id: entry.id, changes: JSON.parse(readFileSync(entry.path, 'utf8')) };
  }

  drop(id: string): void {
    for (const entry of this.#entries()) if (entry.id === id) rmSync(entry.path);
  }
}
