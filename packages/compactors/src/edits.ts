import type { Selection } from './types.ts';

export type Edit =
  | { kind: 'cut'; by: string; label: string | undefined }
  | { kind: 'shorten'; by: string; head: number; tail: number };

/** What the compactors have chosen for each line. Typed arrays keep millions of lines cheap. */
export class Edits {
  /** Slot 0 stands for no edit. */
  readonly #edits: (Edit | undefined)[] = [undefined];
  readonly #slots: Uint32Array;
  readonly #protected: Uint8Array;

  constructor(lineCount: number) {
    this.#slots = new Uint32Array(lineCount);
    this.#protected = new Uint8Array(lineCount);
  }

  at(line: number): Edit | undefined {
    return this.#edits[this.#slots[line] ?? 0];
  }

  isOpen(line: number): boolean {
    return this.#protected[line] === 0 && this.at(line)?.kind !== 'cut';
  }

  isProtected(line: number): boolean {
    return this.#protected[line] === 1;
  }

  selectionFor(by: string): Selection {
    const slotByLabel = new Map<string | undefined, number>();
    return {
      cut: (from, to, label) => {
        const slot = slotByLabel.get(label) ?? this.#add({ kind: 'cut', by, label });
        slotByLabel.set(label, slot);
        this.#apply(from, to, slot);
      },
      shorten: (at, head, tail) =>
        this.#apply(at, at, this.#add({ kind: 'shorten', by, head, tail })),
      protect: (from, to) => this.#protect(from, to, by),
      isOpen: (at) => this.isOpen(at),
    };
  }

  #add(edit: Edit): number {
    return this.#edits.push(edit) - 1;
  }

  #apply(from: number, to: number, slot: number): void {
    for (let line = Math.max(from, 0); line <= to && line < this.#slots.length; line++) {
      if (this.isOpen(line)) this.#slots[line] = slot;
    }
  }

  #protect(from: number, to: number, by: string): void {
    for (let line = Math.max(from, 0); line <= to && line < this.#slots.length; line++) {
      this.#protected[line] = 1;
      if (this.at(line)?.by !== by) this.#slots[line] = 0;
    }
  }
}
