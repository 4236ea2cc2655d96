import { wildcard } from '@tf/text';
import { segmentsOf } from './nested.ts';
import { parseCommand } from './parse-command.ts';
import type { Segment } from './segment.ts';

/** A word as the shell must be given it, to take it literally. */
export const quote = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/**
 * A test for the segments that start with the words of a command that a user wrote, such as
 * `make docs` or `npm run build:*`. Each is read as any command is, so `npx gen` names `./gen` too.
 */
export function startsLike(commands: readonly string[]): (segment: Segment) => boolean {
  const wanted = commands
    // Text that is copied from a web page may have no-break spaces.
    .flatMap((command) => parseCommand(command.replaceAll('\u00a0', ' '))?.slice(0, 1) ?? [])
    .map(({ program, args }) => [program, ...args].map(wildcard));
  return ({ program, args }) => {
    const words = [program, ...args];
    return wanted.some(
      (patterns) =>
        patterns.length <= words.length &&
        patterns.every((pattern, at) => pattern.test(words[at] ?? '')),
    );
  };
}

/** Whether any part of a command line starts like one of some commands. */
export const runsCommand = (line: string, commands: readonly string[]): boolean =>
  commands.length > 0 && (segmentsOf(line) ?? []).some(startsLike(commands));
