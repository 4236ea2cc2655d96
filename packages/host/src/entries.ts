import { LEAN_LEVELS, type LeanLevel } from '@tf/engine';
import type { Entry } from '@tf/installer';

/** A file that is all tforge's. One that the user has changed since is theirs, and stays. */
export const wholeFile = (file: string, content: string | object): Entry => ({
  file,
  format: 'whole',
  kind: 'set',
  path: ['text'],
  value: typeof content === 'string' ? content : `${JSON.stringify(content, null, 2)}\n`,
});

/** One more item in the list of each event, beside the user's own hooks. */
export const hookEntries = (file: string, hooks: Record<string, object>): Entry[] =>
  Object.entries(hooks).map(([event, value]) => ({
    file,
    kind: 'add',
    path: ['hooks', event],
    value,
  }));

/** Hooks in the nesting that Codex and Gemini CLI share, from each event's matcher. */
export function hookGroups(handler: object, matchers: Record<string, string | undefined>) {
  const hooks = [{ type: 'command', ...handler }];
  const groups = Object.entries(matchers).map(
    ([event, matcher]) => [event, { ...(matcher && { matcher }), hooks }] as const,
  );
  return Object.fromEntries(groups);
}

/** The settings of a lean level, from what each level sets besides what those before it do. */
export function leanSettings(
  target: Pick<Entry, 'file' | 'format'>,
  level: LeanLevel,
  steps: Partial<Record<LeanLevel, Record<string, unknown>>>,
): Entry[] {
  return LEAN_LEVELS.slice(0, LEAN_LEVELS.indexOf(level) + 1)
    .flatMap((one) => Object.entries(steps[one] ?? {}))
    .map(([key, value]) => ({ ...target, kind: 'set', path: key.split('.'), value }));
}
