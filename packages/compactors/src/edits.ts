import type { Selection } from './types.ts';

export type Edit = { by: string } & (
  | { kind: 'cut' | 'drop'; label: string | undefined }
  | { kind: 'shorten'; head: number; tail: number }
  | { kind: 'rewrite'; from: number; to: number; lines: readonly string[]; without?: string }
);

const PROTECTED = 1;
const TAKEN = 2;

/** What the compactors have chosen for each line. Typed arrays keep millions of lines cheap. */
export class Edits {
  /** Slot 0 stands for no edit. */
  readonly #edits: (Edit | undefined)[] = [undefined];
  readonly #slots: Uint32Array;
  readonly #states: Uint8Array;

  constructor(lines: readonly string[]) {
    this.#slots = new Uint32Array(lines.length);
    this.#states = new Uint8Array(lines.length);
  }

  at(line: number): Edit | undefined {
    return this.#edits[this.#slots[line] ?? 0];
  }

  isOpen(line: number): boolean {
    return this.#states[line] === 0;
  }

  isProtected(line: number): boolean {
    return this.#states[line] === PROTECTED;
  }

  selectionFor(by: string): Selection {
    return {
      cut: this.#remover('cut', by),
      drop: this.#remover('drop', by),
      shorten: (at, head, tail) =>
        this.#apply(at, at, this.#add({ kind: 'shorten', by, head, tail }), 0),
      rewrite: (from, to, lines, without) => {
        for (let at = from; at <= to; at++) if (!this.isOpen(at)) return;
        this.#apply(from, to, this.#add({ kind: 'rewrite', by, from, to, lines, without }), TAKEN);
      },
      protect: (from, to) => this.#protect(from, to, by),
      isOpen: (at) => this.isOpen(at),
    };
  }

  /** Lifts the protection of the lines that are shown as they are. */
  release(): void {
    this.#states.forEach((_, line) => {
      if (!this.at(line)) this.#states[line] = 0;
    });
  }

  #remover(kind: 'cut' | 'drop', by: string): Selection['cut'] {
    const slotByLabel = new Map<string | undefined, number>();
    return (from, to, label) => {
      let slot = slotByLabel.get(label);
      if (slot === undefined) {
        slot = this.#add({ kind, by, label });
        slotByLabel.set(label, slot);
      }
      this.#apply(from, to, slot, TAKEN);
    };
  }

  #add(edit: Edit): number {
    return this.#edits.push(edit) - 1;
  }

  #apply(from: number, to: number, slot: number, state: number): void {
    for (let line = Math.max(from, 0); line <= to && line < this.#slots.length; line++) {
      if (!this.isOpen(line)) continue;
      this.#slots[line] = slot;
      this.#states[line] = state;
    }
  }

  #protect(from: number, to: number, by: string): void {
    for (let line = Math.max(from, 0); line <= to && line < this.#slots.length; line++) {
      this.#states[line] = PROTECTED;
      const edit = this.at(line);
      if (!edit || edit.by === by) continue;
      // A rewrite stands or falls as a whole.
      if (edit.kind === 'rewrite') this.#slots.fill(0, edit.from, edit.to + 1);
      else this.#slots[line] = 0;
    }
  }
}
