import { dirname, resolve } from 'node:path';
import { loadState, stashPathsIn } from '@tf/engine';
import type { ApiMessage } from '../protocol.ts';
import type { openSession } from '../session.ts';
import { textsOf } from './conversation.ts';

/** Keeps the stash files that a resumed or forked conversation points to. */
export function inherit(
  context: ReturnType<typeof openSession>,
  messages: readonly ApiMessage[],
): void {
  const { stash, state } = context;
  const projectOf = (stashFolder: string) => resolve(stashFolder, '../..');
  const paths = textsOf(messages)
    .flatMap(stashPathsIn)
    .filter((path) => projectOf(dirname(path)) === projectOf(stash.folder));
  for (const path of new Set(paths)) stash.renew(path);
  const parent = paths.map((path) => dirname(path)).findLast((folder) => folder !== stash.folder);
  // A fork starts with its parent's pins, and with what its parent could no longer see.
  if (parent && state.removed === 0) {
    Object.assign(state, loadState(parent), { isOff: state.isOff });
    context.saveState();
  }
}
