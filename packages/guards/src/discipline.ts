import { quote } from '@tf/shell';
import type { Verdict } from './verdict.ts';

export const DISCIPLINE = 'discipline';

/** Asks for a definition's surroundings before its first edit. `target` is `path#Type.name`. */
export const guardDiscipline = (name: string, target: string): Verdict => ({
  type: 'refuse',
  guard: DISCIPLINE,
  subject: name,
  isOnce: true,
  reason:
    `tforge: before you edit ${name}, see its callers and tests with ` +
    `\`tforge read --context ${quote(target)}\`. To go on without that, repeat this edit.`,
});
