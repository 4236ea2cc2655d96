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
import { Carried } from './carried.ts';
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

/** Prices each result from the request that first carried it until a prune or summary removed it. */
export function timelineOf({ thread, span }: Conversation, prices: PriceList): Timeline {
  const { agent = 'claude', sessionId, project, events } = thread;
  const results = new Map<string, ToolResult>();
  const steps: Step[] = [];
  /** By the step that follows each, with the results that it kept. */
  const rewrites = new Map<number, ReadonlySet<string> | undefined>();
  let followsPrompt = false;
  for (const event of events) {
    if (event.type === 'result') results.set(event.callId, event);
    if (event.type === 'prompt') followsPrompt = true;
    if (event.type === 'compaction') rewrites.set(steps.length, event.kept);
    if (event.type !== 'request') continue;
    const { usage, model, at, counted } = event;
    const bill = billOf(usage, { agent, project, sessionId, model }, at, prices);
    const isCounted = !counted && at >= span.from && at <= span.to;
    steps.push({ request: event, bill, isCounted, followsPrompt, results: [] });
    followsPrompt = false;
  }

  const sizes = recordedSizes(events);
  const awaited = agent === 'codex' ? codex.awaitedCalls(events) : undefined;
  const context = new Carried();
  for (const [index, step] of steps.entries()) {
    const { request, bill, isCounted } = step;
    const before = steps[index - 1]?.bill;
    if (rewrites.has(index) || (before !== undefined && hasShrunk(before, bill)))
      context.keepOnly(rewrites.get(index));
    if (isCounted) context.send(carryRate(before, bill) / 1e6, freshRate(bill) / 1e6);
    context.age();
    for (const call of request.calls) {
      const result = results.get(call.id);
      if (!result) continue;
      const tokens = sizes.get(request)?.calls.get(call.id)?.result ?? 0;
      const lifetime = { call: awaited?.get(call.id) ?? call, result, tokens, sends: 0, cost: 0 };
      step.results.push(lifetime);
      context.add(call.id, lifetime);
    }
  }
  context.keepOnly();
  return { steps, prefixCost: context.tokenCost };
}
