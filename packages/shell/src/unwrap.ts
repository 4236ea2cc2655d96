import type { Segment } from './segment.ts';
import { type Wrapper, wrappers } from './wrappers.ts';

const ASSIGNMENT = /^[A-Za-z_]\w*=/;

/** Finds what a simple command really runs. A wrapper that wraps nothing is itself the program. */
export function unwrap(words: readonly string[]): Pick<Segment, 'program' | 'args'> {
  let at = 0;
  let program = basename(words[0] ?? '');
  for (;;) {
    const wrapper = wrappers.find((candidate) => candidate.program.test(program));
    const inner = wrapper && findWrapped(wrapper, words, at + 1);
    if (!wrapper || inner === undefined) return { program, args: words.slice(at + 1) };
    at = inner;
    program = basename(words[at] ?? '');
    if (wrapper.versioned) program = program.split('@', 1)[0] || program;
  }
}

function findWrapped(wrapper: Wrapper, words: readonly string[], from: number): number | undefined {
  let triggered = !wrapper.triggers;
  let operands = wrapper.operands ?? 0;
  for (let at = from; at < words.length; at++) {
    const word = words[at] ?? '';
    if (wrapper.opaque?.includes(word)) return undefined;
    if (!triggered && wrapper.triggers?.includes(word)) triggered = true;
    else if (wrapper.valued?.includes(word)) at++;
    else if (word.startsWith('-') || ASSIGNMENT.test(word)) continue;
    else if (!triggered) return undefined;
    else if (operands-- === 0) return at;
  }
  return undefined;
}

function basename(path: string): string {
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  return name.replace(/\.(?:exe|cmd)$/i, '');
}
