import { dirname } from 'node:path';
import { type Output, savedOutput as read } from '@tf/engine';

/** A successful output that the host saved. A command could print a look-alike preview that names any file. */
export const savedOutput = (
  file: string,
  stashFolder: string,
  shownChars: number,
): Output | undefined =>
  dirname(file) === stashFolder ? read(file, { exitCode: 0, shownChars }) : undefined;
