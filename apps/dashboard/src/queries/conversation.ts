import { type LedgerLine, PART_NAMES } from '@tf/engine';
import { type ContextStep, contextSteps, type Timeline } from '@tf/engine/usage';
import { shortened } from '@tf/memory';
import { redact } from '@tf/store/redact';
import type { Thread } from '@tf/transcripts';
import { typedText } from '@tf/transcripts/sessions';
import { keyOf } from './one-session.ts';

export interface Prompt {
  /** The first request that answered it. */
  request: number;
  at: number;
  text: string;
  requests: number;
  cost: number;
}

/** What the user asked, each with what was spent until they spoke again. */
function promptsIn({ events }: Thread, { steps }: Timeline): Prompt[] {
  const prompts: Prompt[] = [];
  let index = 0;
  for (const event of events) {
    // Cutting a text short could leave half a secret, which no longer looks like one.
    const text = event.type === 'prompt' && shortened(redact(typedText(event.text)));
    if (text) prompts.push({ request: index + 1, at: event.at, text, requests: 0, cost: 0 });
    if (event.type !== 'request') continue;
    const [step, prompt] = [steps[index++], prompts.at(-1)];
    if (!prompt || !step?.isCounted) continue;
    prompt.requests++;
    prompt.cost += step.bill.cost;
  }
  return prompts.filter(({ requests }) => requests > 0);
}

export const BAND_NAMES = { ...PART_NAMES, carried: 'Summaries and other kept text' };

/** What a rewrite keeps besides calls, the engine counts as prefix. Above the first request's, it is not. */
function bandsOf(steps: readonly ContextStep[]) {
  const fixed = steps[0]?.parts.prefix ?? 0;
  const sizes = steps.map(({ parts: { prefix, ...rest } }) => ({
    prefix: Math.min(prefix, fixed),
    carried: Math.max(0, prefix - fixed),
    ...rest,
  }));
  const parts = Object.keys(sizes[0] ?? {}) as (keyof typeof BAND_NAMES)[];
  return parts.map((part) => ({ part, tokens: sizes.map((size) => Math.round(size[part] || 0)) }));
}

/** One conversation as its chart needs it: a column for each figure, and the marks apart. */
export function conversationOf(thread: Thread, timeline: Timeline, ledger: readonly LedgerLine[]) {
  const steps = contextSteps(thread, timeline, ledger);
  return {
    key: keyOf(thread),
    subagentId: thread.agentId,
    requests: steps.map(({ request }) => request),
    times: steps.map(({ at }) => at),
    costs: steps.map(({ cost }) => cost),
    parts: bandsOf(steps),
    marks: steps.flatMap(({ request, rewrite, miss }) =>
      rewrite || miss ? { request, rewrite, miss } : [],
    ),
    prompts: promptsIn(thread, timeline),
  };
}

export type Conversation = ReturnType<typeof conversationOf>;
