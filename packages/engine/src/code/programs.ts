import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import type { CodeAccess, SessionContext } from '../context.ts';

/** A host gives a hook only a few seconds. What a query had indexed by then is kept. */
const QUERY_TIMEOUT_MS = 2000;

const load = (program: string) => createRequire(program)(program);

/** The parser is a program of its own, so that a call with no note to offer never loads it. */
export const symbolAccess =
  (pathOf: (program: string) => string): SessionContext['symbolsIn'] =>
  (worktree) =>
    load(pathOf('symbols.cjs')).symbolsIn(worktree);

/**
 * The code map through the built programs, which `pathOf` finds by name. The index runs in a
 * process of its own, so that the engine's never loads a native module.
 */
export const codeAccess = (pathOf: (program: string) => string): CodeAccess => ({
  outline: (path, text) => load(pathOf('outline.cjs')).outline(path, text),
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
