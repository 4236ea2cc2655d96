import { type Config, isHabitual, loadHabits, type SessionContext } from '@tf/engine';
import { LEAN, type Lean, toolsCalledFor } from '../lean.ts';
import { definitionChars } from '../prefix-change.ts';

/** A session's lean level, less the tools that its project is in the habit of using. */
export function leanFor({ enabled, lean }: Config, cwd: string): Lean {
  const level = LEAN[enabled ? lean : 'off'];
  // At the two highest levels the user has chosen the smaller prefix over the extra request.
  const habits = lean === 'max' || lean === 'ultra' ? {} : loadHabits(cwd);
  const deferredTools = level.deferredTools.filter((tool) => !isHabitual(habits, tool, Date.now()));
  return { ...level, deferredTools };
}

/** Stops deferring the tools that a prompt calls for. If there are any, it returns the others. */
export function keepCalledFor(
  { config, ledger }: SessionContext,
  lean: Lean,
  prompt: string,
): string[] | undefined {
  const wanted = toolsCalledFor(prompt).filter((tool) => lean.deferredTools.includes(tool));
  if (wanted.length === 0) return undefined;
  lean.deferredTools = lean.deferredTools.filter((tool) => !wanted.includes(tool));
  ledger({ type: 'added', mechanism: 'lean', chars: definitionChars(config.lean, wanted) });
  return lean.deferredTools;
}
