import { homedir } from 'node:os';
import { valueAt } from '@tf/store';
import { readSettings } from './settings.ts';

const slashed = (path: string): string => path.replaceAll('\\', '/');

/** Whether a Read rule could cover a text file in `folder`. It errs towards yes. */
function mayCover(rule: string, folder: string): boolean {
  const [isRead, pattern] = /^Read(?:\((.*)\))?$/.exec(rule) ?? [];
  if (!isRead) return false;
  if (!pattern || /^[*/]*$/.test(pattern)) return true;
  if (!/^(~\/|\/\/)/.test(pattern)) return false;
  const absolute = pattern.replace(/^~/, slashed(homedir())).replace(/^\/\//, '/');
  const [fixed = ''] = absolute.split(/[*?[]/);
  return (
    `${slashed(folder)}/`.startsWith(fixed) && /(^|\/)[^.]*$|\.txt$|\.claude\/?$/.test(absolute)
  );
}

/** Only the mod can ask the host for a verdict. All else reads the user's deny and ask rules. */
export function isStashReadable(folder: string, cwd: string): boolean {
  const rules = readSettings(cwd).flatMap((layer) =>
    ['deny', 'ask'].flatMap((list) => valueAt(layer, ['permissions', list]) ?? []),
  );
  return !rules.some((rule) => mayCover(String(rule), folder));
}
