import type { LeanLevel } from '@tf/engine';
import type { Entry } from '@tf/installer';
import { BUILT_IN_SKILLS, LEAN } from '../lean.ts';

/** Settings can only deny a tool, not defer it, so these stay until the level that is meant to hurt. */
const DENIED_FROM: Record<string, LeanLevel[]> = {
  Agent: ['max', 'ultra'],
  AskUserQuestion: ['ultra'],
  // A deny rule on these would also stop the shell from reading and writing files.
  Read: [],
  Edit: [],
  Write: [],
};

/** A lean level as settings, for a client without mods. */
export function leanEntries(
  level: LeanLevel,
  keptSkills: readonly string[],
): Omit<Entry, 'file'>[] {
  const { deferredTools, namesBuiltInSkills, droppedSections } = LEAN[level];
  const denied = deferredTools.filter((tool) => DENIED_FROM[tool]?.includes(level) ?? true);
  const set = (value: unknown, ...path: string[]) => ({ path, value, kind: 'set' as const });
  return [
    ...denied.map((value) => ({ path: ['permissions', 'deny'], value, kind: 'add' as const })),
    ...(namesBuiltInSkills ? BUILT_IN_SKILLS : [])
      .filter((name) => !keptSkills.includes(name))
      .map((name) => set('name-only', 'skillOverrides', name)),
    ...(droppedSections.includes('memory') ? [set(false, 'autoMemoryEnabled')] : []),
    ...(level === 'ultra' ? [set(false, 'includeGitInstructions')] : []),
  ];
}
