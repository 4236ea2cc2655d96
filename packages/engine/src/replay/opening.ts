import { charsPerToken, tokensPerO200k } from '@tf/meter';
import { inputTokens, type RequestEvent, type Thread } from '@tf/transcripts';
import type { SessionContext } from '../context.ts';
import { rulesFor } from '../controls.ts';
import { type Habits, isHabitual } from '../habits.ts';
import type { HostProfile } from './host.ts';

const MAX_PREFIX_SHARE = 0.45;

/** What lean and the rules do to one conversation's fixed prefix, in its model's tokens. */
export interface Opening {
  saved: number;
  added: number;
  /** The deferred tools, each with the tokens that loading it adds. */
  toLoad: Map<string, number>;
}

export function openingOf(
  thread: Thread,
  first: RequestEvent,
  host: HostProfile,
  session: SessionContext,
  habits: Habits,
): Opening {
  const { model, usage, at } = first;
  const level = session.config.enabled ? session.config.lean : 'off';
  const before = thread.events.slice(0, thread.events.indexOf(first));
  const prompts = before.filter((event) => event.type === 'prompt' && !thread.agentId);
  const textOf = (events: typeof before) => events.map((e) => ('text' in e ? e.text : '')).join('');
  const calledFor = host.toolsCalledFor?.(textOf(prompts)) ?? [];

  const scale = tokensPerO200k(model);
  const toLoad = new Map<string, number>();
  let lean = host.leanTokens(level, thread, session.config.keepSkills) * scale;
  for (const [tool, tokens] of host.deferredTools(level)) {
    const isDeferred = !isHabitual(habits, tool, at) && !calledFor.includes(tool);
    if (isDeferred) toLoad.set(tool, tokens * scale);
    else if (!thread.agentId) lean -= tokens * scale;
  }
  const prefix = Math.max(0, inputTokens(usage) - textOf(before).length / charsPerToken(model));
  const rules = rulesFor(session);
  return {
    saved: Math.min(lean, prefix * MAX_PREFIX_SHARE),
    added: rules ? (rules.length + host.rulesFrameChars) / charsPerToken(model) : 0,
    toLoad,
  };
}

/** The tokens sent of an opening request. One after a summary can be smaller than the first. */
export const sentOf = ({ saved, added }: Opening, recorded: number): number =>
  recorded - Math.min(saved, recorded * MAX_PREFIX_SHARE) + added;
