import { segmentsOf } from '@tf/shell';
import { wildcard } from '../shared/commands.ts';
import type { Compactor } from '../types.ts';
import { keepEnds } from './head-tail.ts';

const PASSED = { head: 0, tail: 10 };
const FAILED = { head: 5, tail: 40 };

/** For commands that the user calls noisy: keeps the ending, and any trouble before it. */
export function noisyCommands(commands: readonly string[]): Compactor {
  // Read as any command is, so that `npx gen` and `./gen` both name `gen`.
  const wanted = commands
    .flatMap((command) => segmentsOf(command)?.slice(0, 1) ?? [])
    .map(({ program, args }) => [program, ...args].map(wildcard));
  return {
    name: 'noisy',
    command: ({ program, args }) =>
      wanted.some((words) => words.every((word, at) => word.test([program, ...args][at] ?? '\n'))),
    select(page, selection) {
      if (page.views.length > 0) return;
      const hasPassed = page.exitCode === 0 && !page.segments.some(({ piped }) => piped);
      keepEnds(page, selection, hasPassed ? PASSED : FAILED);
    },
  };
}
