import { join } from 'node:path';
import type { Place } from '@tf/engine';
import type { InstallPlan } from '@tf/installer';
import { parseSettings, readText, valueAt } from '@tf/store';
import { installFolder, installPlan, RUNTIME, settingsFile } from '../install/plans.ts';
import { HOST } from '../session.ts';
import { readSettings, settingAt } from '../settings.ts';

const PROGRAM = 'statusline.cjs';
const OURS = /statusline\.cjs"(?: --after ([\w-]+))?$/;

/** Git Bash would eat backslashes, and every shell reads a path in double quotes. */
const shellPath = (path: string): string =>
  process.platform === 'win32'
    ? `"${path.replaceAll('\\', '/')}"`
    : `"${path.replace(/["$`\\]/g, '\\$&')}"`;

/** The user's own command, encoded so that no shell reads it until it is its turn. */
function encodedCommandIn(command: unknown): string | undefined {
  if (typeof command !== 'string' || command.trim() === '') return undefined;
  const ours = OURS.exec(command);
  if (ours) return ours[1];
  return /^\s*(npx )?tforge statusline\s*$/.test(command)
    ? undefined
    : Buffer.from(command).toString('base64url');
}

export const statusLineId = (place: Place): string => `${HOST} status line ${settingsFile(place)}`;

/** Sets the status line to tforge's, which first runs the one that applies now. */
export function statusLinePlan(place: Place, assets: string): InstallPlan {
  const file = settingsFile(place);
  const path = ['statusLine', 'command'];
  const current =
    place.scope === 'user'
      ? valueAt(parseSettings(readText(file) ?? '', file), path)
      : settingAt(readSettings(place.cwd), ...path);
  const after = encodedCommandIn(current);
  const program = shellPath(join(installFolder(), RUNTIME, PROGRAM));
  const command = `node ${program}${after ? ` --after ${after}` : ''}`;
  return {
    id: statusLineId(place),
    copies: installPlan(place, assets).copies,
    entries: [
      // The client refuses a status line that lacks either key.
      { file, path, value: command, kind: 'set', isEssential: true },
      { file, path: ['statusLine', 'type'], value: 'command', kind: 'default' },
    ],
    leftovers: [],
  };
}
