import { existsSync } from 'node:fs';
import {
  DISCIPLINE,
  guardBlindOverwrite,
  guardEndless,
  guardNoteInFile,
  PASS,
  type Verdict,
} from '@tf/guards';
import { readText } from '@tf/store';
import type { ToolCall } from '@tf/transcripts';
import { consultedNames, disciplineVerdict } from './code/discipline.ts';
import { isActive, type SessionContext } from './context.ts';
import { footprintOf } from './footprint.ts';
import { isCommandLeftAlone } from './leave-alone.ts';
import { digest, stashIdIn } from './stash.ts';
import { agentState } from './state.ts';

const REFUSALS_REMEMBERED = 200;

const refusalKey = (guard: string, subject: string): string => digest(guard + subject);

function remember(context: SessionContext, agent: string, keys: string[]): void {
  const state = agentState(context.state, agent);
  state.refused = [...new Set([...state.refused, ...keys])].slice(-REFUSALS_REMEMBERED);
  context.saveState();
}

/** A name whose surroundings the agent has asked for counts as one that it was refused already. */
export function noteConsulted(context: SessionContext, agent: string, call: ToolCall): void {
  const names = context.config.tools.discipline ? consultedNames(call) : [];
  if (names.length > 0)
    remember(
      context,
      agent,
      names.map((name) => refusalKey(DISCIPLINE, name)),
    );
}

function* verdicts(context: SessionContext, agent: string, call: ToolCall): Generator<Verdict> {
  const { action } = call;
  const { config } = context;
  if (action.kind === 'shell' && config.guards.endless && !action.isBounded) {
    if (!isCommandLeftAlone(config, action.command)) yield guardEndless(action.command);
  }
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
  if (action.kind === 'edit' && config.tools.discipline) yield disciplineVerdict(context, action);
}

/** Decides whether a call may go on to the host's own permission rules. */
export function beforeCall(context: SessionContext, agent: string, call: ToolCall): Verdict {
  if (!isActive(context) || !context.config.guards.enabled) return PASS;
  const state = agentState(context.state, agent);
  for (const verdict of verdicts(context, agent, call)) {
    if (verdict.type === 'pass') continue;
    const key = refusalKey(verdict.guard, verdict.subject ?? footprintOf(call, context.cwd).goal);
    if (verdict.isOnce && state.refused.includes(key)) continue;
    remember(context, agent, [key]);
    context.ledger({ type: 'guard', guard: verdict.guard });
    return verdict;
  }
  return PASS;
}
