import { type Action, subjectOf, type ToolCall } from '@tf/transcripts';
import type { SessionContext } from '../context.ts';
import { folderAfter, footprintOf } from '../footprint.ts';
import { stashIdIn } from '../stash.ts';
import { agentState, MAIN } from '../state.ts';

export function isFetch(action: Action): boolean {
  if (action.kind === 'write' || action.kind === 'edit') return false;
  if (action.kind === 'shell' && /\btforge show\b/.test(action.command)) return true;
  return stashIdIn(subjectOf(action)) !== undefined;
}

/** Notes what a finished call fetched back, saw again or changed, and where it left the shell. */
export function track(context: SessionContext, agent: string, call: ToolCall, isOk: boolean): void {
  const { action } = call;
  const state = agentState(context.state, agent);
  const { shortened, cwd } = state;
  const footprint = () => footprintOf(call, state.cwd ?? context.cwd);
  const views = state.unseen.length > 0 ? footprint().views : [];
  const unseen = state.unseen.filter(
    (path) => !views.some((view) => view.isWhole && view.path === path),
  );
  const isSeenAgain = unseen.length < state.unseen.length;
  const isFromStash = isFetch(action);
  const isFetched = isFromStash || (isSeenAgain && agent === MAIN && action.kind !== 'write');
  if (isFetched) {
    // Agents also re-read files that were never pruned, so a re-read is weaker evidence.
    context.state.fetched += isFromStash ? 1 : 0.5;
    context.ledger({ type: 'fetch' });
  }
  state.unseen = unseen;
  if (!['read', 'lookup'].includes(action.kind)) state.shortened = undefined;
  // A subagent's shell starts afresh for each call.
  if (isOk && agent === MAIN && action.kind === 'shell' && /\bcd /.test(action.command))
    state.cwd = folderAfter(footprint(), context.cwd);
  const isChanged = isSeenAgain || state.shortened !== shortened || state.cwd !== cwd;
  if (isFetched || isChanged) context.saveState();
}
