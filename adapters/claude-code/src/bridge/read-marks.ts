import { statSync } from 'node:fs';

/**
 * A compaction makes the host forget which files were read, and it then refuses some edits. This
 * says when its record may be renewed without hiding a change that the model has not seen.
 */
export class ReadMarks {
  readonly #seenAt = new Map<string, number>();
  #forgotten = new Set<string>();

  /** The model read or wrote a file, and knows it as it was at this time. */
  saw(path: string, at: number): void {
    this.#seenAt.set(path, at);
    this.#forgotten.delete(path);
  }

  forgetAll(): void {
    this.#forgotten = new Set(this.#seenAt.keys());
  }

  shouldRenew(path: string): boolean {
    if (!this.#forgotten.delete(path)) return false;
    const changedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs;
    return changedAt !== undefined && Math.floor(changedAt) <= (this.#seenAt.get(path) ?? 0);
  }
}
