import { existsSync } from 'node:fs';
import { guardBlindOverwrite, guardNoteInFile, PASS, type Verdict } from '@tf/guards';
import { readText } from '@tf/store';
import { type Action, subjectOf, type ToolCall } from '@tf/transcripts';
import { isActive, type SessionContext } from './context.ts';
import { footprintOf } from './footprint.ts';
import { shorten } from './shorten.ts';
import { digest, stashIdIn } from './stash.ts';
import { agentState, MAIN } from './state.ts';

const REFUSALS_REMEMBERED = 20;

function* verdicts(context: SessionContext, agent: string, call: ToolCall): Generator<Verdict> {
  const { action } = call;
  const { changes, bodies } = footprintOf(call, context.cwd);
  if (changes.length === 0) return;
  yield guardNoteInFile({
    after: bodies.join('\n'),
    isInFile: (note) => changes.some((path) => readText(path)?.includes(note)),
    isLive: (note) => context.stash.has(stashIdIn(note) ?? ''),
  });
  for (const path of action.kind === 'write' ? changes.filter((one) => existsSync(one)) : []) {
    yield guardBlindOverwrite(path, agentState(context.state, agent).unseen);
  }
}

/** Decides whether a call may go on to the host's own permission rules. */
export function beforeCall(context: SessionContext, agent: string, call: ToolCall): Verdict {
  if (!isActive(context) || !context.config.guards.enabled) return PASS;
  const state = agentState(context.state, agent);
  for (const verdict of verdicts(context, agent, call)) {
    if (verdict.type === 'pass') continue;
    const key = digest(verdict.guard + footprintOf(call, context.cwd).goal);
    if (verdict.isOnce && state.refused.includes(key)) continue;
    state.refused = [...state.refused, key].slice(-REFUSALS_REMEMBERED);
    context.saveState();
    context.ledger({ type: 'guard', guard: verdict.guard });
    return verdict;
  }
  return PASS;
}

function isFetch(action: Action): boolean {
  if (action.kind === 'write' || action.kind === 'edit') return false;
  if (action.kind === 'shell' && /\btforge show\b/.test(action.command)) return true;
  return stashIdIn(subjectOf(action)) !== undefined;
}

/** Notes what a finished call fetched back, saw again or changed. Returns whether it is a fetch. */
function track(context: SessionContext, agent: string, call: ToolCall): boolean {
  const { action } = call;
  const state = agentState(context.state, agent);
  const views = state.unseen.length > 0 ? footprintOf(call, context.cwd).views : [];
  const unseen = state.unseen.filter(
    (path) => !views.some((view) => view.isWhole && view.path === path),
  );
  const isSeenAgain = unseen.length < state.unseen.length;
  const isFromStash = isFetch(action);
  const isFetched = isFromStash || (isSeenAgain && agent === MAIN && action.kind !== 'write');
  const endsRepeat = state.shortened !== undefined && !['read', 'lookup'].includes(action.kind);
  if (isFetched) {
    // Agents also re-read files that were never pruned, so a re-read is weaker evidence.
    context.state.fetched += isFromStash ? 1 : 0.5;
    context.ledger({ type: 'fetch' });
  }
  state.unseen = unseen;
  if (endsRepeat) state.shortened = undefined;
  if (isFetched || isSeenAgain || endsRepeat) context.saveState();
  return isFromStash;
}

export interface Output {
  text: string;
  exitCode: number | undefined;
  /** The size of what the host would show, where that is only a part of `text`. */
  shownChars?: number;
}

/**
 * Takes note of a finished call. Given a command's output, it returns the text to show in its
 * place, if any. The adapter passes no output where the agent could not fetch a cut back.
 */
export function afterCall(
  context: SessionContext,
  agent: string,
  call: ToolCall,
  output?: Output,
): string | undefined {
  if (!isActive(context)) return undefined;
  const state = agentState(context.state, agent);
  const lastShortened = state.shortened;
  const { action } = call;
  const isFromStash = track(context, agent, call);
  if (action.kind !== 'shell' || !output || isFromStash) return undefined;
  const key = digest(action.command);
  if (key === lastShortened || !context.config.compaction.enabled) return undefined;

  const { stash } = context;
  const { text, exitCode, shownChars = text.length } = output;
  const shortened = shorten(
    { command: action.command, exitCode, output: text },
    { stash, shownChars, fetchCall: (id) => `Read ${stash.pathOf(id)}` },
  );
  if (!shortened) return undefined;
  state.shortened = key;
  context.saveState();
  context.ledger({
    type: 'compact',
    compactor: shortened.compactor,
    charsBefore: shownChars,
    charsAfter: shortened.text.length,
  });
  return shortened.text;
}
