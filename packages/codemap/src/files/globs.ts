import picomatch from 'picomatch';
import { toPosix } from './roots.ts';

export type PathTest = (file: string) => boolean;

/** As in an ignore file, a glob with no slash matches at any depth, and a folder takes all below. */
export function matcher(globs: readonly string[]): PathTest {
  const patterns = globs.flatMap((written) => {
    const glob = toPosix(written).replace(/\/+$/, '');
    const anchored = glob.includes('/') ? glob.replace(/^\.?\//, '') : `**/${glob}`;
    return glob === '' ? [] : [anchored, `${anchored}/**`];
  });
  return patterns.length > 0 ? picomatch(patterns, { dot: true, nonegate: true }) : () => false;
}
