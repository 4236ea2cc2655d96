import { toPosix } from '@tf/store';
import { anchoredGlobs } from '@tf/text';
import picomatch from 'picomatch';

export type PathTest = (file: string) => boolean;

export function matcher(globs: readonly string[]): PathTest {
  const patterns = globs.map(toPosix).flatMap(anchoredGlobs);
  return patterns.length > 0 ? picomatch(patterns, { dot: true, nonegate: true }) : () => false;
}
