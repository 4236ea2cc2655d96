import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import type { CodeAccess } from '../context.ts';

/** A host gives a hook only a few seconds. What a query had indexed by then is kept. */
const QUERY_TIMEOUT_MS = 2000;

/**
 * The code map through the built programs, which `pathOf` finds by name. The index runs in a
 * process of its own, so that the engine's never loads a native module.
 */
export const codeAccess = (pathOf: (program: string) => string): CodeAccess => ({
  outline(path, text) {
    const program = pathOf('outline.cjs');
    return createRequire(program)(program).outline(path, text);
  },
  query(cwd, words) {
    const options = {
      cwd,
      encoding: 'utf8',
      timeout: QUERY_TIMEOUT_MS,
      windowsHide: true,
    } as const;
    const { status, stdout } = spawnSync(
      process.execPath,
      [pathOf('cli.cjs'), 'map', ...words],
      options,
    );
    return status === 0 ? stdout : undefined;
  },
});
