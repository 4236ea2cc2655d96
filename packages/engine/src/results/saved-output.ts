import { readFileSync, statSync } from 'node:fs';
import type { Output } from './finished.ts';

/** The most output that is compacted at once, so that memory stays flat. */
export const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

/**
 * An output that was too long for the host, which saved it to a file and shows `preview`. The
 * compactors get all of it, so that its verdict can take the preview's place.
 */
export function savedOutput(file: string, preview: Omit<Output, 'text'>): Output | undefined {
  const size = statSync(file, { throwIfNoEntry: false })?.size;
  if (!size || size > MAX_OUTPUT_BYTES) return undefined;
  return { ...preview, text: readFileSync(file, 'utf8') };
}
