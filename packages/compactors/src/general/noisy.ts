import { startsLike } from '@tf/shell';
import type { Compactor } from '../types.ts';
import { keepEnds } from './head-tail.ts';

const PASSED = { head: 0, tail: 10 };
const FAILED = { head: 5, tail: 40 };

/** For commands that the user calls noisy: keeps the ending, and any trouble before it. */
export function noisyCommands(commands: readonly string[]): Compactor {
  return {
    name: 'noisy',
    command: startsLike(commands),
    select(page, selection) {
      if (page.views.length > 0) return;
      const hasPassed = page.exitCode === 0 && !page.segments.some(({ piped }) => piped);
      keepEnds(page, selection, hasPassed ? PASSED : FAILED);
    },
  };
}
