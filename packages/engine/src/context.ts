import { readFileSync, statSync } from 'node:fs';
import type { Outliner } from '@tf/guards';
import type { SymbolText } from '@tf/memory';
import type { Config } from './config/schema.ts';
import type { RunKit } from './kit-runner.ts';
import { faultOf, fileLedger, type Ledger } from './ledger.ts';
import { FileStash, type Stash } from './stash.ts';
import { emptyState, loadState, type State, saveState } from './state.ts';

/** The code map, which an adapter loads only when it is asked. */
export interface CodeAccess {
  outline: Outliner;
  /** What `tforge map` prints for these words. Undefined if it refuses, or takes too long. */
  query(cwd: string, words: readonly string[]): string | undefined;
}

/** All that the engine knows of one session, and its only ways to reach the outside. */
export interface SessionContext {
  cwd: string;
  config: Config;
  stash: Stash;
  ledger: Ledger;
  state: State;
  /** Called after each change to `state`. */
  saveState(): void;
  /** A file that the agent has just been shown. Replay has no files to look at. */
  readFile?(path: string): string | undefined;
  code?: CodeAccess;
  /** For the router and for distilling. Replay, and a host that sets none, have neither. */
  runKit?: RunKit;
  /** Tells whether a saved note is stale. With none, as in replay, no note is offered. */
  symbolsIn?(worktree: string): SymbolText;
}

export const isActive = ({ config, state }: SessionContext): boolean =>
  config.enabled && !state.isOff;

/** The context of a session that touches no file of its own, as in replay. */
export function memoryContext(cwd: string, config: Config, stash: Stash): SessionContext {
  return { cwd, config, stash, ledger: () => {}, state: emptyState(), saveState: () => {} };
}

export interface LiveSession extends Pick<SessionContext, 'code' | 'runKit' | 'symbolsIn'> {
  id: string;
  cwd: string;
  config: Config;
  /** A folder that the agent can read without a prompt, and that lives with its transcript. */
  stashFolder: string;
}

const MAX_FILE_BYTES = 4 * 1024 * 1024;

function readFile(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(path, 'utf8') : undefined;
}

/** The context of a live session, on plain files. */
export function fileContext({ id, cwd, config, stashFolder, ...programs }: LiveSession) {
  const ledger = fileLedger(id);
  const state = loadState(stashFolder);
  let isChanged = false;
  const save = () => {
    isChanged = false;
    try {
      saveState(stashFolder, state);
    } catch (error) {
      ledger(faultOf('saving state', error));
    }
  };
  // One write for all of an event's changes, and after its answer, which the agent is waiting for.
  const saveSoon = () => {
    if (!isChanged) setImmediate(save);
    isChanged = true;
  };
  const stash = new FileStash(stashFolder);
  return {
    cwd,
    config,
    stash,
    ledger,
    state,
    saveState: saveSoon,
    readFile,
    ...programs,
  } satisfies SessionContext;
}
