import { segmentsOf } from './nested.ts';
import { parseCommand } from './parse-command.ts';
import type { Segment } from './segment.ts';

/** A word as the shell must be given it, to take it literally. */
export const quote = (word: string): string =>
  /^[\w./:=@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** Whether a segment starts with the words of a command that a user wrote, such as `make docs`. */
export function startsLike({ program, args }: Segment, command: string): boolean {
  const [named] = parseCommand(command) ?? [];
  return named?.program === program && named.args.every((arg, at) => arg === args[at]);
}

/** Whether any part of a command line starts like one of some commands. */
export function runsCommand(line: string, commands: readonly string[]): boolean {
  const segments = commands.length > 0 ? (segmentsOf(line) ?? []) : [];
  return segments.some((segment) => commands.some((command) => startsLike(segment, command)));
}
