import {
  type Bill,
  billOf,
  carryRate,
  freshRate,
  hasShrunk,
  type PriceList,
} from '@tf/meter/usage';
import { codex, type RequestEvent, type ToolCall, type ToolResult } from '@tf/transcripts';
import { recordedSizes } from '../replay/sizes.ts';
import type { Conversation } from './transcripts.ts';

/** A tool's result, with what it cost in every request that carried it. */
export interface Lifetime {
  call: ToolCall;
  result: ToolResult;
  tokens: number;
  /** The requests that carried it. */
  sends: number;
  cost: number;
}

export interface Step {
  request: RequestEvent;
  bill: Bill;
  /** False for a request that the filters leave out, or that another transcript accounts for. */
  isCounted: boolean;
  /** The user spoke since the request before. */
  followsPrompt: boolean;
  results: Lifetime[];
}

export interface Timeline {
  steps: Step[];
  /** What one token of the fixed prefix cost over the whole conversation, in dollars. */
  prefixCost: number;
}

/** Prices each result from the request that first carried it until the context was cut back. */
export function timelineOf({ thread, span }: Conversation, prices: PriceList): Timeline {
  const { agent = 'claude', sessionId, project, events } = thread;
  const results = new Map<string, ToolResult>();
  const steps: Step[] = [];
  const restarts = new Set<number>();
  let followsPrompt = false;
  for (const event of events) {
    if (event.type === 'result') results.set(event.callId, event);
    if (event.type === 'prompt') followsPrompt = true;
    if (event.type === 'compaction') restarts.add(steps.length);
    if (event.type !== 'request') continue;
    const { usage, model, at, counted } = event;
    const bill = billOf(usage, { agent, project, sessionId, model }, at, prices);
    const isCounted = !counted && at >= span.from && at <= span.to;
    steps.push({ request: event, bill, isCounted, followsPrompt, results: [] });
    followsPrompt = false;
  }

  const sizes = recordedSizes(events);
  const awaited = agent === 'codex' ? codex.awaitedCalls(events) : undefined;
  let prefixCost = 0;
  /** For a token that the request after this one is the first to carry, and for an older one. */
  let [fresh, carried, sends] = [0, 0, 0];
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index] as Step;
    const { request, bill, isCounted } = step;
    for (const call of request.calls) {
      const result = results.get(call.id);
      const tokens = sizes.get(request)?.calls.get(call.id)?.result ?? 0;
      const source = awaited?.get(call.id) ?? call;
      if (result) step.results.push({ call: source, result, tokens, sends, cost: tokens * fresh });
    }
    const before = steps[index - 1]?.bill;
    const weight = isCounted ? 1e-6 : 0;
    const rate = carryRate(before, bill) * weight;
    prefixCost += rate;
    const isRestart = restarts.has(index) || (before !== undefined && hasShrunk(before, bill));
    [fresh, carried, sends] = isRestart
      ? [0, 0, 0]
      : [carried + freshRate(bill) * weight, carried + rate, sends + Number(isCounted)];
  }
  return { steps, prefixCost };
}
