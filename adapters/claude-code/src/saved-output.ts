import { readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Output } from '@tf/engine';

const MAX_SAVED_BYTES = 16 * 1024 * 1024;

/**
 * A successful output that was too long for the host, which shows only its start. The compactors
 * get all of it, so that its verdict can take the preview's place.
 */
export function savedOutput(
  file: string,
  stashFolder: string,
  shownChars: number,
): Output | undefined {
  // A command could print a look-alike preview that names any file.
  if (dirname(file) !== stashFolder || statSync(file).size > MAX_SAVED_BYTES) return undefined;
  return { text: readFileSync(file, 'utf8'), exitCode: 0, shownChars };
}
