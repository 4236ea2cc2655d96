const gap = (chars: number): string => `\n[${chars} characters cut]\n`;

/** A text within about `limit` characters, from its start and its end. */
export function bothEnds(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = limit >> 1;
  return text.slice(0, half) + gap(text.length - 2 * half) + text.slice(-half);
}

/** The same for a stream: at least `kept` characters from each end. */
export class Ends {
  #head = '';
  #tail = '';
  #dropped = 0;

  constructor(private readonly kept: number) {}

  add(text: string): void {
    if (this.#head.length < this.kept) this.#head += text;
    else this.#tail += text;
    if (this.#tail.length < 2 * this.kept) return;
    this.#dropped += this.#tail.length - this.kept;
    this.#tail = this.#tail.slice(-this.kept);
  }

  toString(): string {
    return this.#head + (this.#dropped ? gap(this.#dropped) : '') + this.#tail;
  }
}
