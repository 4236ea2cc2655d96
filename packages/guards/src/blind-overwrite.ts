import { PASS, type Verdict } from './verdict.ts';

/** Stops, once, a whole-file write from memory over a file whose only view was pruned or folded. */
export function guardBlindOverwrite(path: string, unseen: readonly string[]): Verdict {
  if (!unseen.includes(path)) return PASS;
  return {
    type: 'refuse',
    guard: 'blind-overwrite',
    isOnce: true,
    reason: `Nothing was written: not all of ${path} is in your context, so replacing the file could drop parts of it. Read it first, or repeat the call to replace it anyway.`,
  };
}
